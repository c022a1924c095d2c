package dev.lowergen.emit.cpp;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.DeepStack;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.emit.Banner;
import dev.lowergen.emit.GeneratedFile;
import dev.lowergen.emit.cpp.backend.BackendNames;
import dev.lowergen.emit.cpp.backend.CppSpelling;
import dev.lowergen.emit.cpp.backend.GuardedRules;
import dev.lowergen.emit.cpp.hooks.Hooks;
import dev.lowergen.emit.cpp.setters.InitMethod;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import dev.lowergen.model.feature.Guard;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Writes a file of C++ for each {@link GuardedRules} of some specs.
 *
 * <p>{@link InitMethod} calls the setters, {@link Hooks} overrides the virtual methods, and {@link
 * IncFile} puts them together.
 */
public final class CppEmitter {
  private CppEmitter() {}

  /** The files go straight into the output folder. They are of no use if an error was reported. */
  public static List<GeneratedFile> emit(
      List<Spec> specs, BackendNames names, Diagnostics diagnostics) {
    List<GeneratedFile> files = new ArrayList<>();
    // Some file systems ignore case.
    Map<String, Target.Named> taken = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (Spec spec : specs) {
      for (GuardedRules rules : GuardedRules.allOf(spec)) {
        Target.Named def = rules.target().def();
        String name = CppSpelling.stemOf(def.name()) + "GenLowering";
        Target.Named rival = taken.putIfAbsent(name, def);
        if (rival == null) {
          write(rules, name, spec.source(), names, diagnostics).ifPresent(files::add);
        } else if (!rival.span().place().equals(def.span().place())) {
          diagnostics.report(
              new Diagnostic(
                      Code.CPP_NAME,
                      def.span(),
                      "this would be written to " + name + ".inc; rename it")
                  .withNotes(List.of(new Diagnostic.Note(rival.span(), "and so would this"))));
        }
      }
    }
    return files;
  }

  private static Optional<GeneratedFile> write(
      GuardedRules rules, String name, Source spec, BackendNames names, Diagnostics diagnostics) {
    String banner = Banner.ofCommand(spec.fileName(), name);
    try {
      String text = DeepStack.run(() -> IncFile.text(rules, banner, names, diagnostics));
      return Optional.of(new GeneratedFile(name + ".inc", text, spec));
    } catch (Guard.TooComplex conditions) {
      diagnostics.report(conditions.at(rules.target().def().span()));
      return Optional.empty();
    }
  }
}
