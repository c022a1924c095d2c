package dev.lowergen;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.emit.GeneratedFile;
import dev.lowergen.emit.Generation;
import dev.lowergen.importer.ir.IrReader;
import dev.lowergen.ir.IrModule;
import dev.lowergen.model.Target;
import dev.lowergen.pipeline.Loader;
import dev.lowergen.pipeline.Pipeline;
import dev.lowergen.pipeline.Purpose;
import dev.lowergen.runtime.TargetLoweringBase;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Reads specs, checks their tables, and gives the tables or their Java. It also reads LLVM's IR. It
 * writes no file, prints nothing, and may be called from several threads.
 */
public final class Lowergen {
  private Lowergen() {}

  /**
   * Gives the tables of every def, in order. They answer as the generated classes would.
   *
   * @param fields values for the specs' fields, as the command line's {@code -D} gives them
   */
  public static Result<List<TargetLoweringBase>> load(
      List<Path> specs, Map<String, String> fields) {
    Diagnostics diagnostics = new Diagnostics();
    Loader loader = Loader.of(fields, diagnostics);
    List<TargetLoweringBase> tables =
        Pipeline.check(specs, Purpose.CHECKED_TABLES, loader).stream()
            .flatMap(spec -> spec.targets().stream())
            .<TargetLoweringBase>map(Target::tables)
            .toList();
    loader.given().reportUnused();
    return result(Optional.of(tables), diagnostics);
  }

  /**
   * Gives the text that the {@code generate} command would write.
   *
   * @param fields values for the specs' fields, as the command line's {@code -D} gives them
   * @throws IllegalArgumentException if classes cannot be in that package
   */
  public static Result<JavaFiles> generate(
      List<Path> specs, String packageName, Map<String, String> fields) {
    Diagnostics diagnostics = new Diagnostics();
    Generation run = Pipeline.generate(Map.of(packageName, specs), Loader.of(fields, diagnostics));
    return result(
        Optional.of(new JavaFiles(byPath(run.sources()), byPath(run.starters()), run.inputs())),
        diagnostics);
  }

  /**
   * Reads a file of LLVM's IR, as text. One that has no data layout is little-endian, with pointers
   * of 64 bits.
   */
  public static Result<IrModule> readIr(Path file) {
    Diagnostics diagnostics = new Diagnostics();
    return result(
        IrReader.source(file, diagnostics)
            .flatMap(source -> IrReader.read(source, IrReader.USUAL_MACHINE, diagnostics)),
        diagnostics);
  }

  /**
   * Like {@link #readIr(Path)}, for text that is in no file.
   *
   * @param name what messages and the locations of nodes call it
   */
  public static Result<IrModule> readIr(String name, String text) {
    Diagnostics diagnostics = new Diagnostics();
    return result(
        IrReader.read(Source.of(name, text), IrReader.USUAL_MACHINE, diagnostics), diagnostics);
  }

  private static Map<String, String> byPath(List<GeneratedFile> sources) {
    Map<String, String> texts = new TreeMap<>();
    sources.forEach(source -> texts.put(source.path(), source.text()));
    return Collections.unmodifiableMap(texts);
  }

  private static <T> Result<T> result(Optional<T> value, Diagnostics diagnostics) {
    return new Result<>(
        diagnostics.hasErrors() ? Optional.empty() : value,
        diagnostics.all().stream().map(Message::new).toList());
  }
}
