/**
 * Chooses the numbers that the verifier's graphs run on, and their constants. It knows no graph.
 */
@NullMarked
package dev.lowergen.runtime.verify.inputs;

import org.jspecify.annotations.NullMarked;
