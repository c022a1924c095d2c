/**
 * A spec before it is written: expressions, statements and routines, and which of them a table
 * depends on. Of the C++ packages it touches only {@code tokens}.
 */
@NullMarked
package dev.lowergen.importer.cpp.draft;

import org.jspecify.annotations.NullMarked;
