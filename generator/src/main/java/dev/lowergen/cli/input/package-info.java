/**
 * Reads what commands take besides specs: graphs and programs, rows of arguments, and compiled
 * handlers. It knows no option.
 */
@NullMarked
package dev.lowergen.cli.input;

import org.jspecify.annotations.NullMarked;
