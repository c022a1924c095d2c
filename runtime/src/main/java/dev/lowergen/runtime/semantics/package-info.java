/**
 * What each opcode means, written once in the algebra of {@code bits}. A meaning may branch on
 * opcodes, types and attributes, but cannot branch on a value, so the prover can share it with the
 * interpreter. It reads nodes and no table, and is not exported.
 */
@NullMarked
package dev.lowergen.runtime.semantics;

import org.jspecify.annotations.NullMarked;
