/** A def's rewrite rules with all their types, and the tests that match each. */
@NullMarked
package dev.lowergen.model.rewrite;

import org.jspecify.annotations.NullMarked;
