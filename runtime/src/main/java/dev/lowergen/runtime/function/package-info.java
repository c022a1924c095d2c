/**
 * Whole functions: blocks that each hold a graph, the globals beside them, and a builder for front
 * ends. It knows graphs, and no target.
 */
@NullMarked
package dev.lowergen.runtime.function;

import org.jspecify.annotations.NullMarked;
