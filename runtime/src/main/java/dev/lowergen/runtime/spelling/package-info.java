/** Finds the name that a mistyped one was meant to be. */
@NullMarked
package dev.lowergen.runtime.spelling;

import org.jspecify.annotations.NullMarked;
