/**
 * The Maven goals. They find specs; all else is the generator's library, so they write the same
 * classes as the command line.
 */
@NullMarked
package dev.lowergen.maven;

import org.jspecify.annotations.NullMarked;
