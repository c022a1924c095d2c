package dev.lowergen.cli.input;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.diagnostic.Spelling;
import dev.lowergen.importer.DataLayout;
import dev.lowergen.importer.ir.IrReader;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.function.Program;
import dev.lowergen.runtime.text.GraphSyntaxException;
import dev.lowergen.runtime.text.GraphText;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Reads graphs and programs, with located messages. */
public record GraphFiles(Diagnostics diagnostics) {
  private static final Pattern LOOKS_LIKE_IR =
      Pattern.compile("^(?:; ModuleID =|define [^@\\n]{1,200}@)", Pattern.MULTILINE);

  /** Hands what a file holds to one of two actions, unless it has a mistake. */
  public void read(
      Path file,
      Optional<TargetLoweringBase> tables,
      Consumer<SelectionDAG> onGraph,
      BiConsumer<Program, Source> onProgram) {
    if (isIr(file)) {
      DataLayout machine = tables.flatMap(GraphFiles::machine).orElse(IrReader.USUAL_MACHINE);
      IrReader.source(file, diagnostics)
          .ifPresent(
              source ->
                  IrReader.read(source, machine, diagnostics)
                      .ifPresent(module -> onProgram.accept(module.program(), source)));
      return;
    } else if (file.toString().endsWith(".bc")) {
      diagnostics.report(
          Code.BAD_IR, Span.ofFile(file.toString()), "is bitcode; llvm-dis turns it into text");
      return;
    }
    Source source = Source.readUpTo(Limit.GRAPH_BYTES, file, diagnostics).orElse(null);
    if (source == null) {
      return;
    }
    String text = source.text();
    if (LOOKS_LIKE_IR.matcher(text).find()) {
      diagnostics.report(
          Code.BAD_GRAPH,
          Span.ofFile(file.toString()),
          "looks like LLVM IR, which is read only from a file whose name ends in .ll");
    } else if (GraphText.isProgram(text)) {
      parse(
              source,
              () ->
                  tables.isPresent()
                      ? GraphText.parseProgram(text, tables.get())
                      : GraphText.parseProgram(text))
          .ifPresent(program -> onProgram.accept(program, source));
    } else {
      parse(
              source,
              () ->
                  tables.isPresent() ? GraphText.parse(text, tables.get()) : GraphText.parse(text))
          .ifPresent(onGraph);
    }
  }

  private static boolean isIr(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return name.endsWith(".ll") || name.endsWith(".ll.gz");
  }

  /** Nothing, if the target has no legal integer to hold an address. */
  public static Optional<DataLayout> machine(TargetLoweringBase tables) {
    return tables
        .getWordTy()
        .map(word -> new DataLayout(tables.isLittleEndian(), tables.getPointerTy(0), Map.of()));
  }

  private <T> Optional<T> parse(Source source, Supplier<T> parser) {
    try {
      return Optional.of(parser.get());
    } catch (GraphSyntaxException e) {
      List<Span> lines = source.lines();
      for (GraphSyntaxException.Mistake mistake : e.mistakes()) {
        Span span = lines.get(mistake.line() - 1).slice(mistake.start(), mistake.end());
        diagnostics.report(
            Code.BAD_GRAPH,
            span,
            mistake.message() + Spelling.suggestion(span.text(), mistake.choices()));
      }
      return Optional.empty();
    }
  }
}
