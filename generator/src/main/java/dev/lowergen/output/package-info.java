/**
 * Brings generated text to disk, for the command line and the Maven plugin. No other package of the
 * library writes or deletes a file.
 */
@NullMarked
package dev.lowergen.output;

import org.jspecify.annotations.NullMarked;
