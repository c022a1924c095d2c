package dev.lowergen.emit.java;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.emit.GeneratedFile;
import dev.lowergen.emit.family.JavaNames;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import dev.lowergen.model.key.DeclaredOpcode;
import dev.lowergen.output.TextFiles;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.TargetOpcode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.CodeSizeEvaluator;

/**
 * Generated classes, compiled against the runtime alone with every warning an error, and loaded.
 */
public final class Compiled implements AutoCloseable {
  private static final String PACKAGE = "generated";
  private static final int HOTSPOT_LIMIT = 8000;

  private final List<Spec> specs;
  private final URLClassLoader loader;

  public Compiled(List<Spec> specs, Path folder) throws Exception {
    this(specs, folder, UnaryOperator.identity());
  }

  /** Compiles the sources as someone has edited them. */
  Compiled(List<Spec> specs, Path folder, UnaryOperator<String> edit) throws Exception {
    this.specs = specs;
    JavaEmitter emitter =
        Fixtures.clean(diagnostics -> Optional.of(JavaEmitter.of(specs, PACKAGE, diagnostics)));
    List<GeneratedFile> sources =
        Stream.concat(emitter.generated().stream(), emitter.starters().stream())
            .map(
                source ->
                    new GeneratedFile(source.path(), edit.apply(source.text()), source.spec()))
            .toList();
    Fixtures.clean(
        diagnostics -> Optional.of(TextFiles.writeMissing(folder, sources, diagnostics)));
    Path runtime = Path.of(MVT.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-Xlint:all",
                "-Werror",
                "-Xdoclint:all,-missing",
                "-encoding",
                "US-ASCII",
                "-cp",
                runtime.toString()));
    sources.forEach(source -> arguments.add(folder.resolve(source.path()).toString()));

    String otherJdk = System.getProperty("lowergen.otherJdk", "");
    if (!otherJdk.isEmpty()) {
      List<String> command = new ArrayList<>(arguments);
      command.add(0, Path.of(otherJdk, "bin", "javac").toString());
      Process javac = new ProcessBuilder(command).redirectErrorStream(true).start();
      assertThat(new String(javac.getInputStream().readAllBytes(), UTF_8)).isEmpty();
      assertThat(javac.waitFor()).isZero();
      checkMethodSizes(folder);
    }
    ByteArrayOutputStream messages = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, messages, messages, arguments.toArray(String[]::new));
    assertThat(messages.toString(UTF_8)).isEmpty();
    assertThat(status).isZero();
    checkMethodSizes(folder);
    loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, Compiled.class.getClassLoader());
  }

  public Class<?> type(String simpleName) throws ClassNotFoundException {
    return loader.loadClass(PACKAGE + "." + simpleName);
  }

  public TargetLoweringBase tables(String def) throws ReflectiveOperationException {
    return (TargetLoweringBase)
        type(JavaNames.typeStem(def) + "Tables").getField("INSTANCE").get(null);
  }

  /** Calls {@code withFeatures} on a def's tables. */
  public TargetLoweringBase tables(String def, String changes) throws ReflectiveOperationException {
    return (TargetLoweringBase)
        tables(def).getClass().getMethod("withFeatures", String.class).invoke(tables(def), changes);
  }

  /** Asks the generated class everything, and compares with the model. */
  public void assertAnswersAs(Target target) throws ReflectiveOperationException {
    assertThat(tables(target.name()).getName()).isEqualTo(target.name());
    assertAnswersAs(target, tables(target.name()));
  }

  /** Likewise, for tables that a factory has made. */
  public void assertAnswersAs(Target target, TargetLoweringBase tables) {
    List<TargetOpcode> own = tables.getTargetOpcodes();
    assertThat(own.stream().map(DeclaredOpcode::standingFor))
        .containsExactlyElementsOf(opcodesOfFamily(target));
    List<Opcode> opcodes = new ArrayList<>(List.of(ISD.values()));
    opcodes.addAll(own);
    new Questions(target.tables(), tables).askAll(opcodes);
  }

  /** The defs of a family share one enum, so each one's class knows the opcodes of them all. */
  private List<DeclaredOpcode> opcodesOfFamily(Target member) {
    return specs.stream()
        .flatMap(spec -> spec.targets().stream())
        .filter(target -> target.family().name().equals(member.family().name()))
        .flatMap(target -> target.opcodes().keySet().stream())
        .distinct()
        .toList();
  }

  @Override
  public void close() throws IOException {
    loader.close();
  }

  private static void checkMethodSizes(Path folder) throws IOException {
    Map<String, CodeSizeEvaluator> sizes = new HashMap<>();
    for (Path file : Fixtures.filesIn(folder.resolve(PACKAGE), ".class")) {
      ClassVisitor visitor =
          new ClassVisitor(Opcodes.ASM9) {
            @Override
            public MethodVisitor visitMethod(
                int access, String name, String descriptor, String signature, String[] thrown) {
              return name.equals("<clinit>")
                  ? null
                  : sizes.computeIfAbsent(
                      file.getFileName() + name + descriptor, k -> new CodeSizeEvaluator(null));
            }
          };
      new ClassReader(Files.readAllBytes(file)).accept(visitor, 0);
    }
    // The estimate leaves out only the padding of a switch and the wide forms of ldc.
    sizes.forEach(
        (method, size) -> assertThat(size.getMinSize()).as(method).isLessThan(HOTSPOT_LIMIT - 100));
  }
}
