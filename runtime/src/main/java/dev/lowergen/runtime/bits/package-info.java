/** Bit patterns of any width. It touches no other package, and is not exported. */
@NullMarked
package dev.lowergen.runtime.bits;

import org.jspecify.annotations.NullMarked;
