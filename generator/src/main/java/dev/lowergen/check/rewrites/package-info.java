/** The checks of rewrite rules, and of what reaches a def's selector. */
@NullMarked
package dev.lowergen.check.rewrites;

import org.jspecify.annotations.NullMarked;
