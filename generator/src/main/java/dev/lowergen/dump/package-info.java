/** The text format in which tables are printed and measured, one fact to a line. */
@NullMarked
package dev.lowergen.dump;

import org.jspecify.annotations.NullMarked;
