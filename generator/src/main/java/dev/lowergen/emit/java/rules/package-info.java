/** Writes the matchers for a def's rewrite rules, and the constants for its instructions. */
@NullMarked
package dev.lowergen.emit.java.rules;

import org.jspecify.annotations.NullMarked;
