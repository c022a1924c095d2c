/**
 * Runs rewrite rules on patterns in place of graphs, to learn what holds for every graph that a
 * pattern stands for.
 */
@NullMarked
package dev.lowergen.model.symbolic;

import org.jspecify.annotations.NullMarked;
