/**
 * Assigns registers and stack slots to arguments and results. It uses the tables and {@code dag},
 * builds no node, and is not exported.
 */
@NullMarked
package dev.lowergen.runtime.function.convention;

import org.jspecify.annotations.NullMarked;
