/**
 * Cuts preprocessed files into declarations, and finds those by name. It touches {@code tokens},
 * {@code parse} and {@code preprocess}, and knows nothing of specs.
 */
@NullMarked
package dev.lowergen.importer.cpp.outline;

import org.jspecify.annotations.NullMarked;
