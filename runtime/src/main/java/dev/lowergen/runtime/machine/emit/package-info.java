/**
 * The last steps of a backend, after register allocation. {@link
 * dev.lowergen.runtime.machine.emit.BlockLayout} orders the blocks, {@link
 * dev.lowergen.runtime.machine.emit.StackLayout} places the stack objects, and {@link
 * dev.lowergen.runtime.machine.emit.ElfAssembly} writes the file.
 */
@NullMarked
package dev.lowergen.runtime.machine.emit;

import org.jspecify.annotations.NullMarked;
