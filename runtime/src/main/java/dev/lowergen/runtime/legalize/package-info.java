/**
 * The legalizer, and what handlers are written with.
 *
 * <p>{@link dev.lowergen.runtime.legalize.Legalizer} runs it, reports each {@link
 * dev.lowergen.runtime.legalize.Step}, and may throw a {@link
 * dev.lowergen.runtime.legalize.LegalizationException}. Those three stand on top of the
 * subpackages, which are not exported. The other classes here are the vocabulary of rules and
 * handlers alike, and touch only the subpackage {@code targetinfo}.
 */
@NullMarked
package dev.lowergen.runtime.legalize;

import org.jspecify.annotations.NullMarked;
