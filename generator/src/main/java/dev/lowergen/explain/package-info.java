/**
 * Says what a cell holds, which lines wrote it, and where it leads. It reads the model and gives
 * data, which the command lays out as text and the report as a page.
 */
@NullMarked
package dev.lowergen.explain;

import org.jspecify.annotations.NullMarked;
