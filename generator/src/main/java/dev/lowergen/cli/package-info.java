/**
 * The command line: a class for each command, and one for each group of options that several share.
 */
@NullMarked
package dev.lowergen.cli;

import org.jspecify.annotations.NullMarked;
