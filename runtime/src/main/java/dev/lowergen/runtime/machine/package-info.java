/**
 * Functions after instruction selection, as lists of instructions. The {@link
 * dev.lowergen.runtime.select.Selector} makes a {@link
 * dev.lowergen.runtime.machine.MachineFunction}, and the subpackages change it in place. A backend
 * implements {@link dev.lowergen.runtime.machine.MachineTarget} to tell them about its
 * instructions, and runs them in this order:
 *
 * <pre>{@code
 * MachineOptimizer.optimize(machineFunction, machineTarget);
 * RegisterAllocator.allocate(machineFunction, machineTarget, registerFile);
 * BlockLayout.arrange(machineFunction, machineTarget);
 * }</pre>
 *
 * <p>The backend then adds its prologue and epilogue, and prints the instructions.
 */
@NullMarked
package dev.lowergen.runtime.machine;

import org.jspecify.annotations.NullMarked;
