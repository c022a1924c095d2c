/**
 * What one file of C++ is written from and for: a def's guarded rules, the backend's names, and
 * what its release of LLVM has and lacks.
 */
@NullMarked
package dev.lowergen.emit.cpp.backend;

import org.jspecify.annotations.NullMarked;
