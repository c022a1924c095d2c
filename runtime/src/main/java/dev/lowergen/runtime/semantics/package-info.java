/**
 * What each opcode means, written once in the algebra of {@code bits}. A meaning may branch on
 * opcodes, types and attributes, and cannot branch on a value, so a solver can share it with the
 * interpreter. It touches {@code bits}, opcodes and types, and of {@code dag} only attributes and
 * conventions. It reads no table, and is not exported.
 */
@NullMarked
package dev.lowergen.runtime.semantics;

import org.jspecify.annotations.NullMarked;
