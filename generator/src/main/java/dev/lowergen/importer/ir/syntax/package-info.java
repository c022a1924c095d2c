/** The tokens and parse trees of LLVM's IR, and its metadata. It knows no type and no node. */
@NullMarked
package dev.lowergen.importer.ir.syntax;

import org.jspecify.annotations.NullMarked;
