/**
 * Builds the verifier's graphs. It reads a target's tables, and neither lowers nor runs anything.
 *
 * <p>{@code OperationCases} lists the {@code Recipe}s for an opcode on a type, such as "an i32
 * shift by a constant". An {@code Expression} is a recipe with its choices and operands filled in,
 * and builds a {@code TestCase}, which has the graph. {@code Sweep} and {@code RandomTrees} make
 * further expressions, to search a target's own code.
 */
@NullMarked
package dev.lowergen.runtime.verify.cases;

import org.jspecify.annotations.NullMarked;
