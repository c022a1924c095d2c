package dev.lowergen.emit.cpp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.lowergen.Fixtures;
import dev.lowergen.InstalledLlvm;
import dev.lowergen.ReferenceBackend;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.model.Target;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/**
 * Writes real backends as C++ with their features open, and compiles that against LLVM. With the
 * features of a reference configuration, it must have the tables that LLVM's own backend has.
 */
@EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
class BackendsRoundTripTest {
  private static final Path SAMPLE = Path.of("../samples/amdgpu/src/main/lowergen/amdgpu.ltd");

  /** A def, and the measured tables that it must give. */
  private record Configuration(MockBackend backend, Target def, Path reference) {}

  @TempDir private Path folder;

  @TestFactory
  Stream<DynamicTest> theSample() throws Exception {
    MockBackend backend = MockBackend.of(Fixtures.read(SAMPLE));
    Path references = Fixtures.RESOURCES.resolve("reference/backends");
    List<Configuration> all =
        backend.spec().targets().stream()
            .map(
                def ->
                    new Configuration(
                        backend, def, references.resolve("amdgpu-" + def.name() + ".tables.gz")))
            .toList();
    assertThat(all).hasSize(6);
    return compare(InstalledLlvm.LLVM_19, all);
  }

  @TestFactory
  @EnabledIfSystemProperty(named = "lowergen.llvm", matches = ".+")
  Stream<DynamicTest> importedBackends() throws Exception {
    List<Configuration> all = new ArrayList<>();
    for (ReferenceBackend reference : ReferenceBackend.all()) {
      String spec = withinMock(reference.importSpec());
      MockBackend backend = MockBackend.of(Source.of(reference.name() + ".ltd", spec));
      all.add(new Configuration(backend, backend.spec().targets().get(0), reference.reference()));
    }
    assertThat(all).anyMatch(each -> each.backend.generated().contains("Subtarget.hasSSE2()"));
    return compare(installed(Integer.parseInt(ReferenceBackend.release())), all);
  }

  /**
   * Some register classes are expressions of the backend's own locals, and ARM asks a method of its
   * own target machine. The mock has neither.
   */
  private static String withinMock(String spec) {
    return spec.replaceAll("(addRegisterClass\\([^\";]*)\"[^\"]*\"", "$1Any")
        .replace("// TM.isAAPCS_ABI", "");
  }

  private static InstalledLlvm installed(int release) throws Exception {
    for (InstalledLlvm llvm : InstalledLlvm.all().toList()) {
      if (llvm.release() == release) {
        return llvm;
      }
    }
    throw new AssertionError("name an llvm-config of " + release + " in lowergen.otherLlvms");
  }

  private Stream<DynamicTest> compare(InstalledLlvm llvm, List<Configuration> all)
      throws Exception {
    CompiledBackends compiled =
        CompiledBackends.of(
            llvm, all.stream().map(Configuration::backend).distinct().toList(), folder);
    return all.stream()
        .map(
            each ->
                dynamicTest(
                    each.reference.getFileName().toString(), () -> assertSame(compiled, each)));
  }

  private static void assertSame(CompiledBackends compiled, Configuration each) throws Exception {
    String reference = Fixtures.read(each.reference).text();
    String triple = reference.replaceFirst("(?s).*? triple=(\\S+).*", "$1");
    Fixtures.assertSameCells(
        compiled.dump(each.backend, each.def.combination(), triple), reference);
  }
}
