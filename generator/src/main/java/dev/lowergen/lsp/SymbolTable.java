package dev.lowergen.lsp;

import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.DocumentSymbol;

/** The names that a spec declares, for looking up those that a place can use. */
record SymbolTable(List<Symbol> topLevel) {
  /** Those that can be named at a place. The ones with the narrowest scope come first. */
  List<Symbol> visibleAt(Span place) {
    return topLevel.stream()
        .flatMap(Symbol::withInner)
        .filter(symbol -> symbol.scope().map(span -> Ranges.touches(span, place)).orElse(true))
        .sorted(Comparator.comparingInt(SymbolTable::scopeLength))
        .toList();
  }

  private static int scopeLength(Symbol symbol) {
    return symbol.scope().map(span -> span.end() - span.start()).orElse(Integer.MAX_VALUE);
  }

  /** What the word at a place names. */
  Optional<Symbol> namedAt(Span place) {
    String word = Ranges.wordAt(place);
    List<Symbol> alike =
        visibleAt(place).stream().filter(symbol -> symbol.name().text().equals(word)).toList();
    // Two classes may each have the name, and then the one around the place is meant.
    return alike.stream()
        .filter(symbol -> symbol.scope().isPresent() || isInClassAround(place, symbol))
        .findFirst()
        .or(() -> alike.stream().findFirst());
  }

  private boolean isInClassAround(Span place, Symbol symbol) {
    return topLevel.stream()
        .anyMatch(outer -> Ranges.touches(outer.whole(), place) && outer.inner().contains(symbol));
  }

  /** The names that stand in one file, without parameters and other local ones. */
  List<DocumentSymbol> outline(Source file) {
    return topLevel.stream()
        .filter(symbol -> symbol.name().span().source().identity().equals(file.identity()))
        .filter(symbol -> symbol.scope().isEmpty())
        .map(
            symbol ->
                new DocumentSymbol(
                    symbol.name().text(),
                    symbol.kind(),
                    Ranges.of(symbol.whole()),
                    Ranges.of(symbol.name().span()),
                    /* detail= */ null,
                    new SymbolTable(symbol.inner()).outline(file)))
        .toList();
  }
}
