/**
 * Whole functions and programs, independent of any target. A {@link
 * dev.lowergen.runtime.function.Program} has globals and functions, a {@link
 * dev.lowergen.runtime.function.Function} has blocks, and each block holds a graph. A front end
 * starts from {@link dev.lowergen.runtime.function.FunctionBuilder}.
 */
@NullMarked
package dev.lowergen.runtime.function;

import org.jspecify.annotations.NullMarked;
