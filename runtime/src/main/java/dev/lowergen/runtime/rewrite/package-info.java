/** The rewrite rules and instructions of a spec, and what generated matchers call to apply them. */
@NullMarked
package dev.lowergen.runtime.rewrite;

import org.jspecify.annotations.NullMarked;
