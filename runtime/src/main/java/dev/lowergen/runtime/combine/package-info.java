/**
 * Makes graphs simpler, before and after they are legalized.
 *
 * <p>{@link dev.lowergen.runtime.combine.Combiner} offers each node to the legalizer's simplifier,
 * to the target's hooks and to the generic combines in {@code rules}, which is not exported. It
 * asks the legalizer's engine what may stay, and never runs it.
 */
@NullMarked
package dev.lowergen.runtime.combine;

import org.jspecify.annotations.NullMarked;
