/** Applies a def's rewrite rules to graphs, as its generated matchers would. */
@NullMarked
package dev.lowergen.model.interpret;

import org.jspecify.annotations.NullMarked;
