/**
 * Runs graphs, bit for bit: it computes with {@code semantics}, and adds floats, memory, branches
 * and library routines. It touches {@code dag} and the packages below that. It reads no table, so
 * it can judge the legalizer.
 */
@NullMarked
package dev.lowergen.runtime.interpret;

import org.jspecify.annotations.NullMarked;
