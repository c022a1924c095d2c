/**
 * Follows includes, macros and {@code #if}, and leaves a mark where it cannot. It alone reads
 * files. It touches {@code tokens}, and {@code parse} for conditions.
 */
@NullMarked
package dev.lowergen.importer.cpp.preprocess;

import org.jspecify.annotations.NullMarked;
