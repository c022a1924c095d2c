/**
 * Instruction selection: legal graphs to graphs of instructions, and those to lists of
 * instructions.
 */
@NullMarked
package dev.lowergen.runtime.select;

import org.jspecify.annotations.NullMarked;
