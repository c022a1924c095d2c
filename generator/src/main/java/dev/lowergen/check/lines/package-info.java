/** The checks of the order of a spec's lines: repeated, overwritten, too early or too late. */
@NullMarked
package dev.lowergen.check.lines;

import org.jspecify.annotations.NullMarked;
