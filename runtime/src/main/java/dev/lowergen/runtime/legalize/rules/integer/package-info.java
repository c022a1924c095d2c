/**
 * Integer arithmetic, shifts and extensions. Of the other families it touches {@code calls} and
 * {@code memory}.
 */
@NullMarked
package dev.lowergen.runtime.legalize.rules.integer;

import org.jspecify.annotations.NullMarked;
