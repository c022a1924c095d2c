/**
 * Builds the verifier's graphs. It reads a target's tables, and neither lowers nor runs anything.
 */
@NullMarked
package dev.lowergen.runtime.verify.cases;

import org.jspecify.annotations.NullMarked;
