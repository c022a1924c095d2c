/**
 * Cuts C++ into tokens, and counts the work of an import. It touches no other package of the
 * importer.
 */
@NullMarked
package dev.lowergen.importer.cpp.tokens;

import org.jspecify.annotations.NullMarked;
