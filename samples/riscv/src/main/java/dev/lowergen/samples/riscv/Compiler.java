package dev.lowergen.samples.riscv;

import static java.util.Objects.requireNonNull;

import dev.lowergen.ir.IrModule;
import dev.lowergen.ir.IrSymbol;
import dev.lowergen.runtime.function.Function;
import dev.lowergen.runtime.function.Global;
import dev.lowergen.runtime.legalize.LegalizationException;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.runtime.machine.MachineFunction;
import dev.lowergen.runtime.machine.allocate.RegisterAllocator;
import dev.lowergen.runtime.machine.emit.BlockLayout;
import dev.lowergen.runtime.machine.emit.ElfAssembly;
import dev.lowergen.runtime.machine.emit.SymbolOptions;
import dev.lowergen.runtime.machine.optimize.MachineOptimizer;
import dev.lowergen.runtime.select.SelectionException;
import dev.lowergen.runtime.select.Selector;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Takes each function of a module through the stages, and adds the data. */
public final class Compiler {
  private static final int CODE_ALIGNMENT = 4;

  private record Compiled(MachineFunction code, RiscVMachineTarget instructions) {}

  private final IrModule module;
  private final Subtargets subtargets;
  private final Map<RiscVSubtarget, Legalizer> legalizers = new ConcurrentHashMap<>();
  private final ElfAssembly assembly;

  private Compiler(IrModule module) {
    this.module = module;
    this.subtargets = new Subtargets(module);
    this.assembly = new ElfAssembly(module.program().pointer(), true);
  }

  /** Returns the assembly, or throws a {@link CompileException} if it cannot. */
  public static String compile(IrModule module) {
    try {
      return new Compiler(module).run();
    } catch (LegalizationException failure) {
      throw new CompileException(failure.getLocation(), failure.getMessage());
    } catch (SelectionException failure) {
      throw new CompileException(failure.getLocation(), failure.getMessage());
    } catch (IllegalArgumentException failure) {
      throw new CompileException(Optional.empty(), failure.getMessage());
    }
  }

  private String run() {

    assembly.add(".attribute arch, \"" + subtargets.architecture() + "\"");
    module
        .program()
        .mapInParallel(function -> compile(function, subtargets.of(function)))
        .forEach(this::print);
    for (Global global : module.program().globals()) {
      assembly.define(global, optionsOf(global.name()));
    }
    module.symbols().forEach(this::declare);
    return assembly.finish();
  }

  /** Returns the first stages alone, for the benchmarks to time on the functions of a module. */
  public static java.util.function.Function<Function, MachineFunction> selector(IrModule module) {
    Compiler compiler = new Compiler(module);
    return function -> compiler.select(function, compiler.subtargets.of(function));
  }

  private MachineFunction select(Function function, RiscVSubtarget tables) {
    Legalizer legalizer =
        legalizers.computeIfAbsent(tables, first -> Legalizer.of(new RiscVLowering(tables)));
    Function legal = legalizer.legalize(function);
    return Selector.of(new RiscVLowering(tables)).selectAndOrder(legal);
  }

  private Compiled compile(Function function, RiscVSubtarget tables) {
    RiscVMachineTarget instructions = new RiscVMachineTarget(tables);
    MachineFunction code = select(function, tables);
    MachineOptimizer.optimize(code, instructions);
    RiscVRegisters registers = new RiscVRegisters(tables, Frame.needsPointer(code));
    boolean mayPassFrameAddresses =
        !code.frame().isEmpty()
            || registers.hasFramePointer()
            || code.type().variadicFrom().isPresent();
    RegisterAllocator.allocate(code, instructions, registers);
    BlockLayout.arrange(code, instructions);
    if (!mayPassFrameAddresses) {
      TailCalls.mark(code);
    }
    new Frame(code, instructions, registers).insert();
    return new Compiled(code, instructions);
  }

  /** Labels are numbered across the whole file, so functions are printed one at a time. */
  private void print(Compiled function) {
    String name = function.code.name();
    assembly.beginFunction(name, optionsOf(name), CODE_ALIGNMENT);
    new Printer(function.code, function.instructions, assembly).print();
    assembly.endFunction();
  }

  private void declare(String name, IrSymbol symbol) {
    if (symbol.aliasee().isPresent()) {
      assembly.alias(name, symbol.aliasee().get(), optionsOf(name).binding());
    } else if (symbol.linkage().equals("extern_weak")) {
      assembly.bind(name, SymbolOptions.Binding.WEAK);
    }
  }

  private SymbolOptions optionsOf(String name) {
    IrSymbol symbol = requireNonNull(module.symbols().get(name));
    return new SymbolOptions(
        switch (symbol.linkage()) {
          case "private", "internal" -> SymbolOptions.Binding.LOCAL;
          case "external" -> SymbolOptions.Binding.GLOBAL;
          default -> SymbolOptions.Binding.WEAK;
        },
        symbol.section(),
        symbol.isThreadLocal());
  }
}
