/**
 * Parses a list of tokens, and answers small questions about the tree. It touches only {@code
 * tokens}.
 */
@NullMarked
package dev.lowergen.importer.cpp.parse;

import org.jspecify.annotations.NullMarked;
