/** Writes the overrides of LLVM's virtual methods, from the finished tables. */
@NullMarked
package dev.lowergen.emit.cpp.hooks;

import org.jspecify.annotations.NullMarked;
