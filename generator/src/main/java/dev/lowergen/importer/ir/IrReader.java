package dev.lowergen.importer.ir;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.IrParser;
import dev.lowergen.grammar.IrParser.AttributeContext;
import dev.lowergen.grammar.IrParser.FunctionContext;
import dev.lowergen.grammar.IrParser.VariableContext;
import dev.lowergen.importer.DataLayout;
import dev.lowergen.importer.ir.code.FunctionReader;
import dev.lowergen.importer.ir.syntax.IrMistake;
import dev.lowergen.importer.ir.syntax.IrSyntax;
import dev.lowergen.importer.ir.values.ModuleScope;
import dev.lowergen.importer.ir.values.Symbol;
import dev.lowergen.ir.IrModule;
import dev.lowergen.ir.IrSymbol;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.function.Function;
import dev.lowergen.runtime.function.Global;
import dev.lowergen.runtime.function.Program;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.antlr.v4.runtime.Token;

/** Reads a module of LLVM's IR. It reports the first mistake in each global and function. */
public final class IrReader {
  /** What LLVM assumes of a module that has no data layout. */
  public static final DataLayout USUAL_MACHINE = new DataLayout(true, MVT.i64, Map.of());

  /** These arrays only keep the optimizer from dropping their members. */
  private static final Set<String> IGNORED_GLOBALS =
      Set.of("llvm.used", "llvm.compiler.used", "llvm.global.annotations");

  private final ModuleScope module;
  private final Diagnostics diagnostics;
  private final List<Global> globals = new ArrayList<>();
  private final List<Function> functions = new ArrayList<>();
  private final Map<String, Global.Address> aliases = new HashMap<>();
  private final Map<String, List<Token>> addressedBlocks = new HashMap<>();

  private IrReader(ModuleScope module, Diagnostics diagnostics) {
    this.module = module;
    this.diagnostics = diagnostics;
  }

  /** Reads a file's text, or says why it cannot. */
  public static Optional<Source> source(Path file, Diagnostics diagnostics) {
    return Source.readUpTo(Limit.IR_BYTES, file, diagnostics);
  }

  /** Gives nothing if there is a mistake. {@code machine} counts if there is no data layout. */
  public static Optional<IrModule> read(
      Source source, DataLayout machine, Diagnostics diagnostics) {
    try {
      ModuleScope module = new ModuleScope(IrSyntax.parse(source), machine);
      if (module.pointer.getSizeInBits() < Byte.SIZE) {
        diagnostics.report(
            Code.UNSUPPORTED_IR,
            Span.ofFile(source.name()),
            "has no data layout, and the target's pointers are "
                + module.pointer
                + "; they need at least 8 bits");
        return Optional.empty();
      }
      return new IrReader(module, diagnostics).read();
    } catch (IrMistake mistake) {
      diagnostics.report(mistake.diagnostic());
      return Optional.empty();
    }
  }

  private Optional<IrModule> read() {
    int errorsBefore = diagnostics.errorsReported();
    // Globals come first, since they may hold the addresses of blocks.
    List<Symbol> order =
        module.symbols().stream()
            .sorted(Comparator.comparing(symbol -> symbol.entity() instanceof FunctionContext))
            .toList();
    for (Symbol symbol : order) {
      try {
        read(symbol);
      } catch (IrMistake mistake) {
        diagnostics.report(mistake.diagnostic());
        if (module.isTooLarge() || diagnostics.isHopelessSince(errorsBefore)) {
          break;
        }
      }
    }
    if (diagnostics.errorsReported() > errorsBefore) {
      return Optional.empty();
    }
    Map<String, IrSymbol> symbols = new LinkedHashMap<>();
    module.symbols().stream()
        .filter(symbol -> !symbol.name().startsWith("llvm."))
        .forEach(symbol -> symbols.put(symbol.name(), describe(symbol)));
    return Optional.of(
        new IrModule(
            new Program(module.pointer, module.conventions, globals, functions),
            module.triple,
            module.abi,
            Collections.unmodifiableMap(symbols)));
  }

  private void read(Symbol symbol) {
    if (symbol.entity() instanceof FunctionContext function) {
      readFunction(symbol, function);
    } else if (symbol.entity() instanceof VariableContext variable
        && !IGNORED_GLOBALS.contains(symbol.name())) {
      symbol.attributes().requireKnown();
      if (symbol.name().startsWith("llvm.")) {
        throw IrMistake.unsupported(
            variable.name, "constructors, destructors and LLVM's other special globals");
      } else if (symbol.isAlias()) {
        aliases.put(symbol.name(), new GlobalReader(module, addressedBlocks).aliasee(symbol));
      } else if (variable.initializer != null && !symbol.isDefinedElsewhere()) {
        globals.add(new GlobalReader(module, addressedBlocks).read(symbol, variable));
      }
    }
  }

  private void readFunction(Symbol symbol, FunctionContext function) {
    if (function.kind.getText().equals("define") && function.code == null) {
      throw IrMistake.wrong(function.name, "this definition has no body in braces");
    }
    symbol.attributes().requireKnown();
    if (function.code != null && !symbol.isDefinedElsewhere()) {
      functions.add(
          FunctionReader.read(
              module, symbol, addressedBlocks.getOrDefault(symbol.name(), List.of())));
    }
  }

  private IrSymbol describe(Symbol symbol) {
    Map<String, String> strings = new TreeMap<>();
    for (AttributeContext written : symbol.attributes().all()) {
      for (AttributeContext each :
          written.name.getType() == IrParser.GROUP
              ? module.group(written.name)
              : List.of(written)) {
        module.countValues(1, written.name);
        if (each.name.getType() == IrParser.STRING) {
          strings.put(
              module.string(each.name), each.content == null ? "" : module.string(each.content));
        }
      }
    }
    return new IrSymbol(
        symbol.linkage(),
        symbol.attributes().find("section").map(section -> module.string(section.content)),
        symbol.isThreadLocal(),
        Optional.ofNullable(aliases.get(symbol.name())),
        Collections.unmodifiableMap(strings));
  }
}
