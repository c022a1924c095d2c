/**
 * Float arithmetic, rounding and conversions. Of the other families it touches {@code calls} and
 * {@code promote}.
 */
@NullMarked
package dev.lowergen.runtime.legalize.rules.floats;

import org.jspecify.annotations.NullMarked;
