/**
 * Functions as lists of instructions, and what the stages after selection ask of a machine. The
 * subpackages change such a function in place.
 */
@NullMarked
package dev.lowergen.runtime.machine;

import org.jspecify.annotations.NullMarked;
