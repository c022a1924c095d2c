/**
 * The SelectionDAG, and the interface through which a target's handlers rewrite it. It touches
 * opcodes and types, {@code bits}, {@code typing} and {@code libcall}, and reads no cell.
 */
@NullMarked
package dev.lowergen.runtime.dag;

import org.jspecify.annotations.NullMarked;
