package dev.lowergen.diagnostic;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The comments {@code // lowergen: allow CODE, ...} of one file, which suppress warnings. */
public final class Allowance {
  private static final List<String> WARNINGS =
      Stream.of(Code.values())
          .filter(code -> code.severity() == Severity.WARNING)
          .map(Code::toString)
          .toList();

  private static final Pattern COMMENT =
      Pattern.compile("//\\h*lowergen:\\h*allow\\b([\\w\\h,-]*)");
  private static final Pattern WORD = Pattern.compile("[\\w-]+");

  private static final Pattern ONLY_COMMENT = Pattern.compile("\\h*//");

  /** For each word, the lines of code that its comments stand on or above. */
  private final Map<String, NavigableSet<Integer>> lines = new HashMap<>();

  Allowance(Source source) {
    Set<String> pending = new HashSet<>();
    for (Span line : COMMENT.matcher(source.text()).find() ? source.lines() : List.<Span>of()) {
      words(line).map(Span::text).filter(WARNINGS::contains).forEach(pending::add);
      if (!pending.isEmpty() && !ONLY_COMMENT.matcher(line.text()).lookingAt()) {
        pending.forEach(word -> lines.computeIfAbsent(word, w -> new TreeSet<>()).add(line.line()));
        pending.clear();
      }
    }
  }

  /** Whether a comment on the span's lines, or alone just above them, allows this warning. */
  public static boolean covers(Span span, Code code) {
    if (code.severity() != Severity.WARNING || !span.hasLine()) {
      return false;
    }
    NavigableSet<Integer> allowed = span.source().allowance().lines.get(code.toString());
    return allowed != null && !allowed.subSet(span.line(), span.after().line() + 1).isEmpty();
  }

  /** Reports the comments in a file that name what is no warning's code. */
  public static void check(Source source, Diagnostics diagnostics) {
    source.lines().stream()
        .flatMap(Allowance::words)
        .filter(word -> !WARNINGS.contains(word.text()))
        .limit(Limit.WARNINGS.value() + 1L)
        .forEach(word -> diagnostics.report(Code.BAD_ALLOW, word, objection(word.text())));
  }

  private static String objection(String word) {
    return Stream.of(Code.values()).anyMatch(error -> error.toString().equals(word))
        ? word + " is an error, and only warnings can be allowed"
        : "no warning has the code '" + word + "'" + Spelling.suggestion(word, WARNINGS);
  }

  private static Stream<Span> words(Span line) {
    String text = line.text();
    Matcher comment = COMMENT.matcher(text);
    return comment.find()
        ? WORD.matcher(text)
            .region(comment.start(1), comment.end(1))
            .results()
            .map(word -> line.slice(word.start(), word.end()))
        : Stream.empty();
  }
}
