/**
 * Runs graphs and programs, exactly in every bit. {@link
 * dev.lowergen.runtime.interpret.Interpreter} runs one graph, and {@link
 * dev.lowergen.runtime.interpret.ProgramInterpreter} a function of a program. Neither reads a
 * target's tables, so both can judge what the legalizer did.
 *
 * <p>An operation can go wrong in three ways. It may give <i>poison</i>, as a shift by too much
 * does: bits with no value, which a {@link dev.lowergen.runtime.interpret.Value} tracks. It may
 * leave bits open, as {@code ANY_EXTEND} does, and those come from a source of {@link
 * dev.lowergen.runtime.interpret.Junk}. Or it may have undefined behaviour, as a division by zero
 * has, which ends the run with an exception.
 */
@NullMarked
package dev.lowergen.runtime.interpret;

import org.jspecify.annotations.NullMarked;
