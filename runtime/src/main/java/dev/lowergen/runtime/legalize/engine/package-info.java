/**
 * Walks a graph, reads the cells, asks the handlers and applies the rules, until every node may
 * stay. It may touch every other subpackage, and only {@code Legalizer}, {@code Step} and {@code
 * LegalizationException} touch it.
 */
@NullMarked
package dev.lowergen.runtime.legalize.engine;

import org.jspecify.annotations.NullMarked;
