package dev.lowergen.eval.arguments;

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
 * One group of built-ins, by name: the rules, the functions, the type queries or the operators.
 *
 * @param <T> what a call gives
 */
public final class Builtins<T> {
  private record Entry<T>(String usage, int least, int most, Function<CallArguments, T> body) {}

  private final String noun;
  private final int implicit;
  private final Map<String, Entry<T>> entries = new LinkedHashMap<>();

  /** {@code implicit} is 1 where a call has a receiver, as in {@code vt.isVector()}, and else 0. */
  public Builtins(String noun, int implicit) {
    this.noun = noun;
    this.implicit = implicit;
  }

  /**
   * The usage is as in {@code name(a, b?)}, with {@code ?} for optional and {@code ...} for more.
   */
  public void define(String usage, Function<CallArguments, T> body) {
    int open = usage.indexOf('(');
    String list = usage.substring(open + 1, usage.length() - 1);
    List<String> parameters = list.isEmpty() ? List.of() : List.of(list.split(", "));
    int least = (int) parameters.stream().filter(p -> !p.endsWith("?") && !p.equals("...")).count();
    int most = parameters.contains("...") ? Integer.MAX_VALUE : parameters.size();
    entries.put(usage.substring(0, open), new Entry<>(usage, least, most, body));
  }

  public Set<String> names() {
    return Collections.unmodifiableSet(entries.keySet());
  }

  /** How to call one of the {@link #names}, as in {@code name(a, b?)}. */
  public String usage(String name) {
    return requireNonNull(entries.get(name)).usage();
  }

  /** What is wrong with a call, as far as can be told without running it. */
  public Optional<Diagnostic> check(String name, Span nameSpan, int count) {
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

  public static Diagnostic miscount(String usage, int given, Span call) {
    return new Diagnostic(
        Code.ARGUMENT_COUNT,
        call,
        "expected " + usage + ", found " + Prose.count(given, "argument"));
  }

  public T call(String name, Span nameSpan, CallArguments arguments) {
    Optional<Diagnostic> mistake = check(name, nameSpan, arguments.count());
    if (mistake.isPresent()) {
      throw arguments.evaluation().mistake(mistake.get());
    }
    return requireNonNull(entries.get(name)).body().apply(arguments);
  }
}
