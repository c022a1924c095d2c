/**
 * Comparisons, selections and conditional branches. Of the other families it touches {@code calls}.
 */
@NullMarked
package dev.lowergen.runtime.legalize.rules.compare;

import org.jspecify.annotations.NullMarked;
