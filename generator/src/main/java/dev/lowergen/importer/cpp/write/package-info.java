/**
 * Writes the live parts of a draft as text. Of the C++ packages it touches only {@code draft} and
 * {@code tokens}.
 */
@NullMarked
package dev.lowergen.importer.cpp.write;

import org.jspecify.annotations.NullMarked;
