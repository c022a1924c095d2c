/**
 * The handlers for AMD's GPUs, and the meaning of the nodes that they make. They touch only the
 * runtime's public API and the classes generated from {@code amdgpu.ltd}.
 */
@NullMarked
package dev.lowergen.samples.amdgpu;

import org.jspecify.annotations.NullMarked;
