/** Writes the method that calls LLVM's setters, from a def's writes. */
@NullMarked
package dev.lowergen.emit.cpp.setters;

import org.jspecify.annotations.NullMarked;
