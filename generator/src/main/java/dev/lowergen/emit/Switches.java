package dev.lowergen.emit;

import com.palantir.javapoet.CodeBlock;
import dev.lowergen.runtime.MVT;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Writes {@code return switch}, with keys that have one answer sharing a case. */
final class Switches {
  /** A query, and the types for which it holds and fails. */
  private record Split(String query, Predicate<MVT> test, List<MVT> yes, List<MVT> no) {
    Split(String query, Predicate<MVT> test) {
      this(
          query,
          test,
          MVT.all().stream().filter(test).toList(),
          MVT.all().stream().filter(test.negate()).toList());
    }
  }

  /** The first of the commonest among some values, and how many others there are. */
  private record Majority<V>(V value, int others) {
    static <K, V> Majority<V> of(List<K> keys, Function<K, V> answer) {
      // Neighbours mostly have one answer, which then needs no hashing.
      Map<V, int[]> counts = new LinkedHashMap<>();
      V previous = null;
      int[] count = {0};
      for (K key : keys) {
        V value = answer.apply(key);
        if (!value.equals(previous)) {
          previous = value;
          count = counts.computeIfAbsent(value, v -> new int[1]);
        }
        count[0]++;
      }
      Map.Entry<V, int[]> most =
          Collections.max(counts.entrySet(), Comparator.comparingInt(e -> e.getValue()[0]));
      return new Majority<>(most.getKey(), keys.size() - most.getValue()[0]);
    }
  }

  private static final List<Split> SPLITS =
      List.of(
          new Split("isVector", MVT::isVector),
          new Split("isFixedLengthVector", MVT::isFixedLengthVector),
          new Split("isScalableVector", MVT::isScalableVector));

  /** A test in the default case must save this many labels to be worth reading. */
  private static final int WORTHWHILE = 8;

  /** A case with more labels than this would hide the short ones after it. */
  private static final int LONG_CASE = 48;

  /** What is left of 100 columns beside the deepest case's indentation and its arrow. */
  private static final int LABEL_COLUMNS = 89;

  private static final int CONTINUATION = 4;

  private Switches() {}

  /** A switch over the keys that are given; all others get {@code otherwise}. */
  static <K, V> CodeBlock over(
      String subject, Map<K, V> answers, Function<V, CodeBlock> code, CodeBlock otherwise) {
    if (answers.isEmpty()) {
      return CodeBlock.of("return $L;\n", otherwise);
    }
    Map<V, List<K>> cases = new LinkedHashMap<>();
    answers.forEach(
        (key, answer) -> cases.computeIfAbsent(answer, a -> new ArrayList<>()).add(key));
    CodeBlock.Builder body = CodeBlock.builder().add("return switch ($L) {\n", subject).indent();
    for (Map.Entry<V, List<K>> each : longOnesLast(cases)) {
      body.add("case $>$>$L$<$< ->$W$L;\n", labels(each.getValue()), code.apply(each.getKey()));
    }
    return body.add("default ->$W$L;\n", otherwise).unindent().add("};\n").build();
  }

  /** Wraps the labels here: JavaPoet runs a regular expression on each piece that it may wrap. */
  private static String labels(List<?> keys) {
    StringBuilder text = new StringBuilder(keys.get(0).toString());
    int lineStart = -"case ".length();
    for (Object key : keys.subList(1, keys.size())) {
      String label = key.toString();
      text.append(',');
      if (text.length() - lineStart + " ".length() + label.length() > LABEL_COLUMNS) {
        lineStart = text.append('\n').length() - CONTINUATION;
      } else {
        text.append(' ');
      }
      text.append(label);
    }
    return text.toString();
  }

  private static <K, V> List<Map.Entry<V, List<K>>> longOnesLast(Map<V, List<K>> cases) {
    return cases.entrySet().stream()
        .sorted(Comparator.comparing(each -> each.getValue().size() > LONG_CASE))
        .toList();
  }

  /** A switch over all the keys, whose default is the commonest answer. */
  static <K, V> CodeBlock total(
      String subject, List<K> keys, Function<K, V> answer, Function<V, CodeBlock> code) {
    V usual = Majority.of(keys, answer).value();
    return over(subject, exceptions(keys, answer, key -> usual), code, code.apply(usual));
  }

  /** Like {@link #total}, but vectors may have a default of their own, as so often in LLVM. */
  static <V> CodeBlock overTypes(String subject, List<V> byOrdinal, Function<V, CodeBlock> code) {
    Function<MVT, V> answer = type -> byOrdinal.get(type.ordinal());
    Majority<V> usual = Majority.of(MVT.all(), answer);
    Function<MVT, V> byDefault = type -> usual.value();
    Supplier<CodeBlock> otherwise = () -> code.apply(usual.value());
    int toBeat = usual.others() - WORTHWHILE;
    for (Split split : toBeat > 0 ? SPLITS : List.<Split>of()) {
      Majority<V> yes = Majority.of(split.yes(), answer);
      Majority<V> no = Majority.of(split.no(), answer);
      if (yes.others() + no.others() < toBeat) {
        toBeat = yes.others() + no.others();
        byDefault = type -> split.test().test(type) ? yes.value() : no.value();
        otherwise =
            () ->
                CodeBlock.of(
                    "$L.$L()$W? $L$W: $L",
                    subject,
                    split.query(),
                    code.apply(yes.value()),
                    code.apply(no.value()));
      }
    }
    return over(subject, exceptions(MVT.all(), answer, byDefault), code, otherwise.get());
  }

  /** The keys whose answers are not the usual ones, in order. */
  static <K, V> Map<K, V> exceptions(List<K> keys, Function<K, V> answer, Function<K, V> usual) {
    Map<K, V> exceptions = new LinkedHashMap<>();
    for (K key : keys) {
      V value = answer.apply(key);
      if (!value.equals(usual.apply(key))) {
        exceptions.put(key, value);
      }
    }
    return exceptions;
  }

  /** The first of the commonest values. */
  static <V> V commonest(List<V> values) {
    return Majority.of(values, value -> value).value();
  }
}
