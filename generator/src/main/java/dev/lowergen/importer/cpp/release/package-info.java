/**
 * Which release some C++ is of, and what that release's source tree says of names that a base
 * lacks. Of the C++ packages it touches only {@code tokens}.
 */
@NullMarked
package dev.lowergen.importer.cpp.release;

import org.jspecify.annotations.NullMarked;
