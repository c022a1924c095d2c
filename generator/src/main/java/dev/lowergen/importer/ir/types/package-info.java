/** The types of LLVM's IR, with the sizes and alignments that a data layout gives them. */
@NullMarked
package dev.lowergen.importer.ir.types;

import org.jspecify.annotations.NullMarked;
