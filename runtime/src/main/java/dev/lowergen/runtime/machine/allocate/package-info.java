/**
 * Register allocation. {@code Copies} makes every transfer a copy, {@code Liveness} gives each
 * register a {@code Range}, {@code Coalescing} joins those, {@code Assignment} finds each a place,
 * and {@code Rewriter} writes that into the function.
 */
@NullMarked
package dev.lowergen.runtime.machine.allocate;

import org.jspecify.annotations.NullMarked;
