/**
 * The generator's library API, and all of it: start at {@link dev.lowergen.Lowergen}. The packages
 * below this one are public only for the command line and the Maven plugin, and may change at any
 * time.
 */
@NullMarked
package dev.lowergen;

import org.jspecify.annotations.NullMarked;
