/**
 * Drives the stages, for the library, the command line and the Maven plugin. It reads specs, and
 * writes no file.
 */
@NullMarked
package dev.lowergen.pipeline;

import org.jspecify.annotations.NullMarked;
