package dev.lowergen.explain;

import dev.lowergen.diagnostic.Span;

/** Quotes a spec. Its lines may be megabytes long, and many rules may share one. */
public final class Excerpt {
  private static final int CONTEXT = 200;
  private static final int MOST = 4_000;

  private Excerpt() {}

  /** The span's whole lines, comments too, since an imported rule says there where it came from. */
  public static String linesOf(Span span) {
    int start = span.wholeLine().start();
    int end = span.after().wholeLine().end();
    int from = span.start() - start > CONTEXT ? span.start() : start;
    int to = Math.min(end - span.end() > CONTEXT ? span.end() : end, from + MOST);
    String text = new Span(span.source(), from, to).text().stripIndent();
    return (from > start ? "... " : "") + text + (to < end ? " ..." : "");
  }
}
