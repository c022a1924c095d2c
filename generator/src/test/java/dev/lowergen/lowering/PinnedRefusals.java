package dev.lowergen.lowering;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.runtime.verify.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Counts refusals by their reasons, and compares the counts with a file in {@code refusals/}, which
 * {@code -Dlowergen.rewrite=true} rewrites.
 */
final class PinnedRefusals {
  /** The node's types and opcode, and the reason without the advice that follows it. */
  private static final Pattern REFUSAL =
      Pattern.compile("cannot legalize t\\d+: (\\S+ = \\w+)(?:<[^>]*>)?[^\\n]*?: ([^;\\n]+)");

  private final Map<String, SortedMap<String, Integer>> counts = new LinkedHashMap<>();

  /** Adds what the verifier refused or could not judge. No graph may give a wrong value. */
  void add(String target, Report report) {
    report.failures().forEach(failure -> add(target, failure));
    report
        .unsupported()
        .forEach(reason -> count(target, "unsupported: " + reason.replaceAll("t\\d+", "t")));
  }

  void add(String target, String message) {
    Matcher refusal = REFUSAL.matcher(message);
    assertThat(refusal.find()).as("%s gives a wrong value in %s", target, message).isTrue();
    String reason =
        refusal.group(2).replace("neither a rewrite nor a library routine applies", "has no rule");
    count(target, reason.contains(" is ") ? reason : refusal.group(1) + ": " + reason);
  }

  private void count(String target, String reason) {
    counts.computeIfAbsent(target, first -> new TreeMap<>()).merge(reason, 1, Integer::sum);
  }

  /** A name without a file stands for no refusals at all. */
  void requireAsPinned(String name) throws IOException {
    List<String> lines = new ArrayList<>();
    counts.forEach(
        (target, reasons) ->
            reasons.forEach(
                (reason, count) -> lines.add("%s: %s x %s".formatted(target, count, reason))));
    Path file = Fixtures.RESOURCES.resolve("refusals/" + name + ".txt");
    if (Boolean.getBoolean("lowergen.rewrite")) {
      Files.deleteIfExists(file);
      if (!lines.isEmpty()) {
        Files.writeString(file, String.join("\n", lines) + "\n");
      }
    }
    assertThat(lines)
        .as("%s, which this test rewrites with -Dlowergen.rewrite=true", file)
        .isEqualTo(Files.exists(file) ? Files.readAllLines(file) : List.of());
  }
}
