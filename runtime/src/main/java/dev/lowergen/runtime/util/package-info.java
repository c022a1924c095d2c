/** Helpers that know nothing of compilers. They touch no other package. */
@NullMarked
package dev.lowergen.runtime.util;

import org.jspecify.annotations.NullMarked;
