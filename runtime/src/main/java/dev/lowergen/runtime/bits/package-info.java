/**
 * Bit patterns of any width: the algebra in which meanings are written, and the implementation that
 * computes. It touches no other package, and is not exported.
 */
@NullMarked
package dev.lowergen.runtime.bits;

import org.jspecify.annotations.NullMarked;
