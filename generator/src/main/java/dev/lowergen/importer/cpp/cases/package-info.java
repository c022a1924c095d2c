/**
 * Reads which opcodes a backend's {@code LowerOperation} and {@code ReplaceNodeResults} have cases
 * for. It looks at parse trees, and translates nothing.
 */
@NullMarked
package dev.lowergen.importer.cpp.cases;

import org.jspecify.annotations.NullMarked;
