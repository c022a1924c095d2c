/**
 * The checks of other cells: those that leave a node no way to be legalized, or that no node reads.
 */
@NullMarked
package dev.lowergen.check.cells;

import org.jspecify.annotations.NullMarked;
