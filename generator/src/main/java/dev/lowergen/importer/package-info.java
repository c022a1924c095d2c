/**
 * Turns what people already have into the text of a spec. It reads sources, and writes no file.
 * This package tells what kind of input it has, and hands it to {@code cpp}, {@code listing} or
 * {@code dump}. None of those touches this one.
 */
@NullMarked
package dev.lowergen.importer;

import org.jspecify.annotations.NullMarked;
