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
  private record Split(String query, Predicate<MVT> test) {}

  private static final List<Split> SPLITS =
      List.of(
          new Split("isVector", MVT::isVector),
          new Split("isFixedLengthVector", MVT::isFixedLengthVector),
          new Split("isScalableVector", MVT::isScalableVector));

  /** A test in the default case must save this many labels to be worth reading. */
  private static final int WORTHWHILE = 8;

  /** A case with more labels than this would hide the short ones after it. */
  private static final int LONG_CASE = 48;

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
      body.add("case $L", each.getValue().get(0).toString());
      each.getValue().stream().skip(1).forEach(key -> body.add(",$W$L", key.toString()));
      body.add(" ->$W$L;\n", code.apply(each.getKey()));
    }
    return body.add("default ->$W$L;\n", otherwise).unindent().add("};\n").build();
  }

  private static <K, V> List<Map.Entry<V, List<K>>> longOnesLast(Map<V, List<K>> cases) {
    return cases.entrySet().stream()
        .sorted(Comparator.comparing(each -> each.getValue().size() > LONG_CASE))
        .toList();
  }

  /** A switch over all the keys, whose default is the commonest answer. */
  static <K, V> CodeBlock total(
      String subject, List<K> keys, Function<K, V> answer, Function<V, CodeBlock> code) {
    V usual = commonest(keys.stream().map(answer).toList());
    return over(subject, exceptions(keys, answer, key -> usual), code, code.apply(usual));
  }

  /** Like {@link #total}, but vectors may have a default of their own, as so often in LLVM. */
  static <V> CodeBlock overTypes(String subject, List<V> byOrdinal, Function<V, CodeBlock> code) {
    Function<MVT, V> answer = type -> byOrdinal.get(type.ordinal());
    V usual = commonest(byOrdinal);
    Map<MVT, V> best = exceptions(MVT.all(), answer, type -> usual);
    Supplier<CodeBlock> otherwise = () -> code.apply(usual);
    int toBeat = best.size() - WORTHWHILE;
    for (Split split : toBeat > 0 ? SPLITS : List.<Split>of()) {
      V yes = commonest(MVT.all().stream().filter(split.test()).map(answer).toList());
      V no = commonest(MVT.all().stream().filter(split.test().negate()).map(answer).toList());
      Map<MVT, V> rest = exceptions(MVT.all(), answer, type -> split.test().test(type) ? yes : no);
      if (rest.size() < toBeat) {
        toBeat = rest.size();
        best = rest;
        otherwise =
            () ->
                CodeBlock.of(
                    "$L.$L()$W? $L$W: $L", subject, split.query(), code.apply(yes), code.apply(no));
      }
    }
    return over(subject, best, code, otherwise.get());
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
    Map<V, Integer> counts = new LinkedHashMap<>();
    values.forEach(value -> counts.merge(value, 1, Integer::sum));
    return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
  }
}
