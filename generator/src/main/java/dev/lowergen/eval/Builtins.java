package dev.lowergen.eval;

import static java.util.Objects.requireNonNull;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Prose;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.diagnostic.Spelling;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Named things that take arguments: the rules, the functions, the queries or the operators.
 *
 * @param <T> what a call gives
 */
final class Builtins<T> {
  private record Entry<T>(String usage, int least, int most, Function<Arguments, T> body) {}

  private final String noun;
  private final int implicit;
  private final Map<String, Entry<T>> entries = new LinkedHashMap<>();

  /** {@code implicit} counts arguments that stand before the parentheses. */
  Builtins(String noun, int implicit) {
    this.noun = noun;
    this.implicit = implicit;
  }

  /**
   * The usage is as in {@code name(a, b?)}, with {@code ?} for optional and {@code ...} for more.
   */
  void define(String usage, Function<Arguments, T> body) {
    int open = usage.indexOf('(');
    String list = usage.substring(open + 1, usage.length() - 1);
    List<String> parameters = list.isEmpty() ? List.of() : List.of(list.split(", "));
    int least = (int) parameters.stream().filter(p -> !p.endsWith("?") && !p.equals("...")).count();
    int most = parameters.contains("...") ? Integer.MAX_VALUE : parameters.size();
    entries.put(usage.substring(0, open), new Entry<>(usage, least, most, body));
  }

  Set<String> names() {
    return Collections.unmodifiableSet(entries.keySet());
  }

  /** What is wrong with a call, as far as can be told without running it. */
  Optional<Diagnostic> check(String name, Span nameSpan, int count) {
    Entry<T> entry = entries.get(name);
    if (entry == null) {
      String message = Spelling.unknown(noun, name, names());
      return Optional.of(new Diagnostic(Code.UNKNOWN_NAME, nameSpan, message));
    }
    int given = count - implicit;
    if (given < entry.least() || given > entry.most()) {
      return Optional.of(miscount(entry.usage(), given, nameSpan));
    }
    return Optional.empty();
  }

  static Diagnostic miscount(String usage, int given, Span call) {
    return new Diagnostic(
        Code.ARGUMENT_COUNT,
        call,
        "expected " + usage + ", found " + Prose.count(given, "argument"));
  }

  T call(String name, Span nameSpan, Arguments arguments) {
    Optional<Diagnostic> mistake = check(name, nameSpan, arguments.count());
    if (mistake.isPresent()) {
      throw arguments.evaluation().mistake(mistake.get());
    }
    return requireNonNull(entries.get(name)).body().apply(arguments);
  }
}
