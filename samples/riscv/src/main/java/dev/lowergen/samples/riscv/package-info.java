/** A compiler from LLVM IR to RISC-V assembly. {@code Compiler} shows its stages. */
@NullMarked
package dev.lowergen.samples.riscv;

import org.jspecify.annotations.NullMarked;
