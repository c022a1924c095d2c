package dev.lowergen.emit.cpp.backend;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.Target;
import dev.lowergen.model.Write;
import dev.lowergen.model.setting.Setting;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.runtime.Release;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a spec says and its C++ cannot. What LLVM keeps in another place is listed in the file; what
 * it has no place for is a warning too.
 */
public final class Omissions {
  private static final String DATA_LAYOUT = "the data layout string";
  private static final String LIBRARY = "what the triple says of the C library";
  private static final String CONVENTION = "the calling convention";
  private static final String SELECTION =
      "LowerOperation, PerformDAGCombine and the TableGen files";

  private final Release release;
  private final Diagnostics diagnostics;

  /** By their place in LLVM. */
  private final Map<String, Set<String>> rules = new LinkedHashMap<>();

  public Omissions(Target target, Diagnostics diagnostics) {
    this.release = target.tables().getRelease();
    this.diagnostics = diagnostics;
    if (!target.rewrites().isEmpty()) {
      note(SELECTION, "rewrite rules and instructions");
    }
  }

  public void addPatterns() {
    note(SELECTION, "patterns");
  }

  public void add(Write write, Setting<?, ?> setting) {
    if (setting == Settings.LITTLE_ENDIAN || setting == Settings.POINTER_TYPE) {
      note(DATA_LAYOUT, setting.ruleName());
    } else if (setting == Settings.INT_TYPE || setting == Settings.LONG_DOUBLE_TYPE) {
      note(LIBRARY, setting.ruleName());
    } else if (setting.subject() == Setting.Subject.CALLS) {
      note(CONVENTION, setting.ruleName());
    } else {
      warn(write.rule(), "has no " + setting.ruleName() + " for a target to call");
    }
  }

  /** Warns of something that LLVM lacks, in words that follow its name: "has no ...". */
  public void warn(Span rule, String lack) {
    rules.computeIfAbsent("", nowhere -> new LinkedHashSet<>()).add(release + " " + lack);
    diagnostics.report(
        Code.NOT_IN_LLVM, rule, release + " " + lack + ", so the C++ leaves that out");
  }

  public void refuseRegisterClass(Write write) {
    diagnostics.report(
        Code.CPP_NAME,
        write.rule(),
        "this register class is neither a name nor a plain expression in C++");
  }

  private void note(String place, String rule) {
    rules.computeIfAbsent(place, first -> new LinkedHashSet<>()).add(rule);
  }

  /** A sentence for each kind. */
  public List<String> sentences() {
    List<String> sentences = new ArrayList<>();
    rules.forEach(
        (place, left) -> {
          if (place.isEmpty()) {
            left.forEach(lack -> sentences.add(lack + "."));
          } else {
            sentences.add(String.join(", ", left) + ": in LLVM, see " + place + ".");
          }
        });
    return sentences;
  }
}
