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
 * Runs the generator in your own JVM. This loads a spec and asks its tables a question:
 *
 * <pre>{@code
 * Result<List<TargetLoweringBase>> result = Lowergen.load(List.of(Path.of("toy.ltd")), Map.of());
 * result.messages().forEach(System.err::print);
 * TargetLoweringBase tables = result.value().orElseThrow().get(0);
 * LegalizeAction action = tables.getOperationAction(ISD.MUL, MVT.i32);
 * }</pre>
 *
 * <p>A mistake in the input, such as a file that cannot be read, throws no exception. It comes back
 * as a {@link Message} in the {@link Result}. The methods write no file, print nothing, and may be
 * called from several threads at once.
 */
public final class Lowergen {
  private Lowergen() {}

  /**
   * Evaluates and checks some specs, and gives their tables without generating any code. The tables
   * answer as the generated classes would.
   *
   * @param specs the {@code .ltd} files
   * @param fields values for the specs' fields, as the command line's {@code -D} gives them: {@code
   *     Map.of("word", "i64")}. A name that no spec has is an error
   * @return the tables of each def, in the order of the specs and of the defs in them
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
   * Evaluates and checks some specs, and gives the Java that the {@code generate} command would
   * write for them. Saving it is up to the caller.
   *
   * @param specs the {@code .ltd} files
   * @param packageName the package of the generated classes, such as {@code org.example.toy}
   * @param fields values for the specs' fields, as the command line's {@code -D} gives them: {@code
   *     Map.of("word", "i64")}. A name that no spec has is an error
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
   * Reads LLVM IR in its text form, as {@code clang -S -emit-llvm} writes it. A file with no data
   * layout is taken to be little-endian, with pointers of 64 bits.
   *
   * @param file a {@code .ll} file, which is gzipped if its name ends in {@code .gz}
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
   * @param name stands for the file's name in messages and in the locations of nodes
   * @param text the IR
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
