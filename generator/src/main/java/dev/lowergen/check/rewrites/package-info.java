/** What the checks need to know about a def's rewrite rules. */
@NullMarked
package dev.lowergen.check.rewrites;

import org.jspecify.annotations.NullMarked;
