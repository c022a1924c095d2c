package dev.lowergen.importer.cpp.draft;

import dev.lowergen.diagnostic.Span;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;

/** For the text of each translated expression, the places in the C++ that gave it. */
public final class ExpressionOrigins {
  private static final Comparator<Span> READING_ORDER =
      Comparator.comparing((Span span) -> span.source().identity())
          .thenComparingInt(Span::start)
          .thenComparingInt(Span::end);

  private final Map<String, NavigableSet<Span>> places = new HashMap<>();

  /**
   * Add the parts of an expression before the whole. A whole with the same text as a part, such as
   * parentheses around it, is not recorded.
   */
  public SpecExpr add(SpecExpr expr, Span origin) {
    if (inside(expr.text(), origin).isEmpty()) {
      places.computeIfAbsent(expr.text(), text -> new TreeSet<>(READING_ORDER)).add(origin);
    }
    return expr;
  }

  /** The places of a text that start within some C++, in reading order. */
  public List<Span> within(String text, Span whole, int most) {
    return inside(text, whole).stream().limit(most).toList();
  }

  public Optional<Span> first(String text) {
    return Optional.ofNullable(places.get(text)).map(NavigableSet::first);
  }

  private NavigableSet<Span> inside(String text, Span whole) {
    NavigableSet<Span> all = places.get(text);
    Span start = new Span(whole.source(), whole.start(), whole.start());
    return all == null
        ? Collections.emptyNavigableSet()
        : all.subSet(start, true, whole.after(), true);
  }
}
