/**
 * Register allocation. {@link dev.lowergen.runtime.machine.allocate.RegisterAllocator} is the entry
 * point, and a backend describes its registers with a {@link
 * dev.lowergen.runtime.machine.allocate.RegisterFile}.
 */
@NullMarked
package dev.lowergen.runtime.machine.allocate;

import org.jspecify.annotations.NullMarked;
