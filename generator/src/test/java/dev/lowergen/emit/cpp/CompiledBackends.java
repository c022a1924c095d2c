package dev.lowergen.emit.cpp;

import dev.lowergen.Fixtures;
import dev.lowergen.InstalledLlvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * Some generated C++, compiled against a real LLVM. It is all one unit, as the headers are slow.
 */
record CompiledBackends(InstalledLlvm llvm, List<MockBackend> backends, Path library) {

  static CompiledBackends of(InstalledLlvm llvm, List<MockBackend> backends, Path folder)
      throws IOException, InterruptedException {
    StringBuilder unit =
        new StringBuilder(Files.readString(Fixtures.RESOURCES.resolve("cpp-output/MockBackend.h")));
    StringBuilder cases = new StringBuilder();
    for (int i = 0; i < backends.size(); i++) {
      MockBackend backend = backends.get(i);
      String file = "b" + i + ".inc";
      Files.writeString(folder.resolve(file), backend.generated());
      unit.append(
          "namespace b%d {\n%s%s}\n"
              .formatted(i, backend.surroundings(), backend.loweringClass(file)));
      cases.append(
          "case %1$d: return create<b%1$d::Lowering, b%1$d::Features>(TM, STI, Argument);\n"
              .formatted(i));
    }
    unit.append(
        """
        extern "C" TargetLoweringBase *createLowering(
            const TargetMachine &TM, const TargetSubtargetInfo &STI, const char *Argument) {
          switch (atoi(Argument)) {
        %s}
          abort();
        }
        """
            .formatted(cases));
    Path library = folder.resolve("backends.so");
    llvm.compileLibrary(Files.writeString(folder.resolve("backends.cpp"), unit), library);
    return new CompiledBackends(llvm, backends, library);
  }

  /** What LLVM's tables hold for one combination of features, on the machine of a triple. */
  String dump(MockBackend backend, Set<String> features, String triple)
      throws IOException, InterruptedException {
    String argument = backends.indexOf(backend) + "," + String.join(",", features) + ",";
    // A real backend may warn of its triple, since it is given no processor.
    return llvm.tables("load", library.toString(), triple, argument)
        .replaceAll("(?m)^warning: .*\n", "");
  }
}
