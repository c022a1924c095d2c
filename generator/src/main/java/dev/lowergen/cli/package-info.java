/** The command line: a class for each command, over the library. */
@NullMarked
package dev.lowergen.cli;

import org.jspecify.annotations.NullMarked;
