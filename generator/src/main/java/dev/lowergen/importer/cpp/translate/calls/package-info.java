/**
 * Translates calls: of the backend's functions and lambdas, and of LLVM's. Of the translator it
 * touches {@code scope} and {@code values}.
 */
@NullMarked
package dev.lowergen.importer.cpp.translate.calls;

import org.jspecify.annotations.NullMarked;
