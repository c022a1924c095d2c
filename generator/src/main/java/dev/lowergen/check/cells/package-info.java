/**
 * What the checks know of cells beyond a table's description: which ones a node can reach on a
 * given machine, and which routines they stand for. It reads only finished tables.
 */
@NullMarked
package dev.lowergen.check.cells;

import org.jspecify.annotations.NullMarked;
