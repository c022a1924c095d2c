/**
 * The operands and results of the nodes that occur in functions, such as calls and atomics, and
 * what each atomic update computes. It uses only {@code dag}, and is not exported.
 */
@NullMarked
package dev.lowergen.runtime.function.nodes;

import org.jspecify.annotations.NullMarked;
