/**
 * Finds the release that a def is for, with its defaults and the def's own types and opcodes. It
 * runs the prelude, and so may use {@code eval.run} and all below that.
 */
@NullMarked
package dev.lowergen.eval.release;

import org.jspecify.annotations.NullMarked;
