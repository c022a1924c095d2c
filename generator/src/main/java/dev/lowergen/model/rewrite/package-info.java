/** A def's rewrite rules with all their types, the tests that match each, and their interpreter. */
@NullMarked
package dev.lowergen.model.rewrite;

import org.jspecify.annotations.NullMarked;
