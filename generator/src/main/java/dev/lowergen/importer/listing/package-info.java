/**
 * Turns the lines that a code search found into rules. Of the importer it touches {@code spec}, and
 * {@code cpp.preprocess} to find the lines that are not code.
 */
@NullMarked
package dev.lowergen.importer.listing;

import org.jspecify.annotations.NullMarked;
