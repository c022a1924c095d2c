package dev.lowergen.diagnostic;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The comment {@code // lowergen: allow CODE, ...}, which suppresses warnings. */
public final class Allowance {
  private static final Pattern COMMENT =
      Pattern.compile("//\\h*lowergen:\\h*allow\\b([\\w\\h,-]*)");
  private static final Pattern WORD = Pattern.compile("[\\w-]+");

  private Allowance() {}

  /** Whether a comment on the span's lines, or alone just above them, allows this warning. */
  public static boolean covers(Span span, Code code) {
    if (code.severity() != Severity.WARNING || !span.hasLine()) {
      return false;
    }
    Source source = span.source();
    int first = span.line();
    while (first > 1 && source.line(first - 1).text().strip().startsWith("//")) {
      first--;
    }
    return IntStream.rangeClosed(first, span.after().line())
        .mapToObj(source::line)
        .flatMap(Allowance::codes)
        .anyMatch(word -> word.text().equals(code.toString()));
  }

  /** Reports the comments in a file that name what is no warning's code. */
  public static void check(Source source, Diagnostics diagnostics) {
    List<String> warnings =
        Stream.of(Code.values())
            .filter(code -> code.severity() == Severity.WARNING)
            .map(Code::toString)
            .toList();
    for (Span word : source.lines().stream().flatMap(Allowance::codes).toList()) {
      String code = word.text();
      if (!warnings.contains(code)) {
        diagnostics.report(
            Code.BAD_ALLOW,
            word,
            Stream.of(Code.values()).anyMatch(error -> error.toString().equals(code))
                ? code + " is an error, and only warnings can be allowed"
                : "no warning has the code '" + code + "'" + Spelling.suggestion(code, warnings));
      }
    }
  }

  private static Stream<Span> codes(Span line) {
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
