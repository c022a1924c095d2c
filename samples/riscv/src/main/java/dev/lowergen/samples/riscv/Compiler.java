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
import java.util.Optional;

/** Takes each function of a module through the stages, and adds the data. */
final class Compiler {
  private static final int CODE_ALIGNMENT = 4;

  private final IrModule module;
  private final ElfAssembly assembly;

  private Compiler(IrModule module) {
    this.module = module;
    this.assembly = new ElfAssembly(module.program().pointer(), true);
  }

  /** Throws a {@link CompileException} if it cannot. */
  static String compile(IrModule module) {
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
    Subtargets subtargets = new Subtargets(module);
    assembly.add(".attribute arch, \"" + subtargets.architecture() + "\"");
    for (Function function : module.program().functions()) {
      compile(function, subtargets.of(function));
    }
    for (Global global : module.program().globals()) {
      assembly.define(global, optionsOf(global.name()));
    }
    module.symbols().forEach(this::declare);
    return assembly.finish();
  }

  private void compile(Function function, RiscVSubtarget tables) {
    RiscVLowering lowering = new RiscVLowering(tables);
    Instructions instructions = new Instructions(tables);
    Function legal = Legalizer.of(lowering).legalize(function);
    MachineFunction code = Selector.of(lowering).selectAndOrder(legal);
    MachineOptimizer.optimize(code, instructions);
    RiscVRegisters registers = new RiscVRegisters(tables, Frame.needsPointer(code));
    boolean lendsItsFrame =
        !code.frame().isEmpty()
            || registers.hasFramePointer()
            || code.type().variadicFrom().isPresent();
    RegisterAllocator.allocate(code, instructions, registers);
    BlockLayout.arrange(code, instructions);
    if (!lendsItsFrame) {
      TailCalls.mark(code);
    }
    new Frame(code, instructions, registers).insert();
    assembly.beginFunction(function.name(), optionsOf(function.name()), CODE_ALIGNMENT);
    new Printer(code, instructions, assembly).print();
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
