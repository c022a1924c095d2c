package dev.lowergen.lsp;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.eval.arguments.Builtins;
import dev.lowergen.eval.builtins.BuiltinFunctions;
import dev.lowergen.eval.builtins.TypeQueries;
import dev.lowergen.eval.names.LlvmNames;
import dev.lowergen.eval.rules.Rules;
import dev.lowergen.runtime.Release;
import dev.lowergen.syntax.SpecParser;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.SymbolKind;

/** Says what can be typed at a place. It reads only the text before it, which need not parse. */
record Completions(List<Symbol> visible, Release release) {
  private static final Pattern QUALIFIED = Pattern.compile("(\\w+)::\\w*$");
  private static final Pattern QUERY = Pattern.compile("(?:[^.]\\.|->)\\w*$");
  private static final Pattern LET = Pattern.compile("\\b(?:let|implies)\\s+\\w*$");
  private static final Pattern STATEMENT =
      Pattern.compile("(?:^|[;{}]|\\b(?:then|else|in|do)\\s)\\s*\\w*$");

  /** A list in braces is taken for a block, unless it is within a call. */
  private static final Pattern OPEN_CALL = Pattern.compile("\\([^();]*$");

  /** How much of the text before a place tells what can follow. */
  private static final int LOOK_BACK = 2_000;

  List<CompletionItem> at(Span place) {
    String line = new Span(place.source(), place.wholeLine().start(), place.start()).text();
    if (line.contains("//") || line.chars().filter(c -> c == '"').count() % 2 != 0) {
      return List.of();
    }
    String before =
        new Span(place.source(), Math.max(0, place.start() - LOOK_BACK), place.start())
            .text()
            .replaceAll("//.*", "");
    return candidates(before).toList();
  }

  private Stream<CompletionItem> candidates(String before) {
    Matcher qualified = QUALIFIED.matcher(before);
    if (qualified.find()) {
      return Stream.concat(llvmNames(qualified.group(1)), functions(qualified.group(1) + "::"));
    } else if (QUERY.matcher(before).find()) {
      return builtins(TypeQueries.ALL, "");
    } else if (LET.matcher(before).find()) {
      return own(kind -> kind == SymbolKind.Field);
    } else if (STATEMENT.matcher(before).find() && !OPEN_CALL.matcher(before).find()) {
      return Stream.concat(
          builtins(Rules.ALL, ""),
          SpecParser.keywords().stream().map(word -> item(word, CompletionItemKind.Keyword)));
    }
    return Stream.of(own(kind -> true), llvmNames(""), functions("")).flatMap(items -> items);
  }

  private Stream<CompletionItem> own(Predicate<SymbolKind> wanted) {
    Map<String, CompletionItem> items = new LinkedHashMap<>();
    for (Symbol symbol : visible) {
      if (wanted.test(symbol.kind()) && SpecParser.isName(symbol.name().text())) {
        boolean isField = symbol.kind() == SymbolKind.Field;
        items.putIfAbsent(
            symbol.name().text(),
            item(
                symbol.name().text(),
                isField ? CompletionItemKind.Field : CompletionItemKind.Variable));
      }
    }
    return items.values().stream();
  }

  private Stream<CompletionItem> llvmNames(String namespace) {
    return LlvmNames.namesIn(namespace, release).keySet().stream()
        .map(name -> item(name, CompletionItemKind.EnumMember));
  }

  private static Stream<CompletionItem> functions(String qualifier) {
    return builtins(BuiltinFunctions.ALL, qualifier);
  }

  private static Stream<CompletionItem> builtins(Builtins<?> all, String qualifier) {
    return all.names().stream()
        .filter(name -> name.startsWith(qualifier))
        .map(
            name -> {
              CompletionItem item =
                  item(name.substring(qualifier.length()), CompletionItemKind.Function);
              item.setDetail(all.usage(name));
              return item;
            });
  }

  private static CompletionItem item(String label, CompletionItemKind kind) {
    CompletionItem item = new CompletionItem(label);
    item.setKind(kind);
    return item;
  }
}
