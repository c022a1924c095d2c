package dev.lowergen.ir;

import dev.lowergen.runtime.function.Program;
import java.util.Map;
import java.util.Optional;

/**
 * A file of LLVM's IR.
 *
 * @param program its globals and functions
 * @param triple its target, such as {@code riscv32-unknown-elf}, if it names one
 * @param abi its {@code target-abi}, such as {@code ilp32}, if it names one
 * @param symbols all that it defines or declares but intrinsics, by name and in the file's order
 */
public record IrModule(
    Program program,
    Optional<String> triple,
    Optional<String> abi,
    Map<String, IrSymbol> symbols) {}
