/**
 * Optimizations across blocks, before register allocation. {@link
 * dev.lowergen.runtime.machine.optimize.MachineOptimizer} is the entry point. Each virtual register
 * is written exactly once, before and after.
 */
@NullMarked
package dev.lowergen.runtime.machine.optimize;

import org.jspecify.annotations.NullMarked;
