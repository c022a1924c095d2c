package dev.lowergen.output;

import static java.util.stream.Collectors.joining;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.emit.GeneratedFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A generated file that is not as it should be; {@code before} is empty if it is missing. */
record Change(Path file, Optional<String> before, GeneratedFile after) {
  private static final int MOST_DIFF_LINES = 60;

  /** The error for a run that may not mend it. */
  Diagnostic asDrift(String advice) {
    Span place = Span.ofFile(file.toString());
    return before
        .map(
            old ->
                new Diagnostic(Code.DRIFT, place, "is stale" + advice)
                    .withNote(place, "regenerating changes this:\n" + diff(old)))
        .orElse(new Diagnostic(Code.DRIFT, place, "is missing" + advice));
  }

  private String diff(String text) {
    List<String> old = text.lines().toList();
    List<String> lines =
        UnifiedDiffUtils.generateUnifiedDiff(
            "on disk", "generated", old, DiffUtils.diff(old, after.text().lines().toList()), 2);
    if (lines.isEmpty()) {
      return "only the line ends";
    }
    int cut = lines.size() - MOST_DIFF_LINES;
    return lines.stream().limit(MOST_DIFF_LINES).collect(joining("\n"))
        + (cut > 0 ? "\n... and " + cut + " more lines" : "");
  }
}
