/** Turns a module of LLVM's IR into a program: its names first, then its globals and functions. */
@NullMarked
package dev.lowergen.importer.ir;

import org.jspecify.annotations.NullMarked;
