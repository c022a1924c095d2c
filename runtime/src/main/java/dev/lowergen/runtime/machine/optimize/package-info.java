/** Improves a function whose virtual registers are each written in one place, and keeps it so. */
@NullMarked
package dev.lowergen.runtime.machine.optimize;

import org.jspecify.annotations.NullMarked;
