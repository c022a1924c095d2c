/**
 * Prints a def's rules as C++ for a backend of LLVM, with the tests of its features kept. {@link
 * dev.lowergen.emit.cpp.CppEmitter} shows the steps.
 */
@NullMarked
package dev.lowergen.emit.cpp;

import org.jspecify.annotations.NullMarked;
