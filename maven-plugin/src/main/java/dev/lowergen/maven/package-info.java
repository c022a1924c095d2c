/**
 * The Maven goals. They find specs and keep a record of what they wrote; all else is the
 * generator's library, so they write the same bytes as the command line.
 */
@NullMarked
package dev.lowergen.maven;

import org.jspecify.annotations.NullMarked;
