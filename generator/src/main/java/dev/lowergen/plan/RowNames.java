package dev.lowergen.plan;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.lowergen.plan.choice.Choice;
import dev.lowergen.plan.choice.TypeTest;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.tables.FeatureSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/**
 * Names a row for what it says, as in {@code expandVectors}, {@code promoteI16CustomI64}, {@code
 * expand12Vectors} or, where the feature hasM decides, {@code byMI32}.
 *
 * @param phrase gives the words for one value, given those for the types that have it
 */
record RowNames<V>(BiFunction<V, String, String> phrase) {
  static final RowNames<LegalizeAction> ACTIONS = new RowNames<>((action, types) -> action + types);

  static final RowNames<Optional<EVT>> DESTINATIONS =
      new RowNames<>(
          (to, types) -> "Send" + types + to.map(type -> "To" + word(type)).orElse("Nowhere"));

  /** More types than these are counted, and not listed. */
  private static final int MOST_LISTED = 3;

  private static final int LONGEST_NAME = 48;

  /** The name of a row that gives each type an answer, or lets it inherit. */
  String of(List<EVT> types, List<Choice<V>> leaves) {
    Map<Object, List<EVT>> groups = new LinkedHashMap<>();
    Map<Object, UnaryOperator<String>> phrases = new HashMap<>();
    for (int i = 0; i < types.size(); i++) {
      if (leaves.get(i) instanceof Choice.Answer<V> answer) {
        groups.computeIfAbsent(answer, first -> new ArrayList<>()).add(types.get(i));
        phrases.putIfAbsent(answer, some -> phrase.apply(answer.value(), some));
      } else if (leaves.get(i) instanceof Choice.When<V> test) {
        String feature = test.condition().tests().findFirst().orElseThrow().feature();
        groups.computeIfAbsent(feature, first -> new ArrayList<>()).add(types.get(i));
        phrases.putIfAbsent(feature, some -> "By" + word(FeatureSet.shortName(feature)) + some);
      }
    }
    StringBuilder name = new StringBuilder();
    for (Map.Entry<Object, List<EVT>> group : groups.entrySet()) {
      String words =
          requireNonNull(phrases.get(group.getKey())).apply(describe(group.getValue(), types));
      if (!name.isEmpty() && name.length() + words.length() > LONGEST_NAME) {
        name.append("AndMore");
        break;
      }
      name.append(words);
    }
    return name.substring(0, 1).toLowerCase(Locale.ROOT) + name.substring(1);
  }

  private static String describe(List<EVT> some, List<EVT> all) {
    if (some.size() == all.size()) {
      return "All";
    } else if (some.size() <= MOST_LISTED) {
      return listed(some);
    }
    for (TypeTest group : TypeTest.values()) {
      List<EVT> rest = some.stream().filter(type -> !group.holdsFor(type)).toList();
      if (some.size() - rest.size() == all.stream().filter(group::holdsFor).count()) {
        return group.plural() + (rest.isEmpty() ? "" : "And" + listed(rest));
      }
    }
    return listed(some);
  }

  private static String listed(List<EVT> types) {
    if (types.size() <= MOST_LISTED) {
      return types.stream().map(RowNames::word).collect(joining());
    }
    List<EVT> vectors = types.stream().filter(EVT::isVector).toList();
    if (vectors.size() == types.size()) {
      return types.size() + "Vectors";
    } else if (!vectors.isEmpty() && types.size() - vectors.size() <= MOST_LISTED) {
      List<EVT> scalars = types.stream().filter(type -> !type.isVector()).toList();
      return listed(scalars) + "And" + listed(vectors);
    } else if (types.stream().allMatch(EVT::isScalarInteger)) {
      return types.size() + "Integers";
    }
    boolean floats = types.stream().allMatch(type -> type.isFloatingPoint() && !type.isVector());
    return types.size() + (floats ? "Floats" : "Types");
  }

  private static String word(Object typeOrFeature) {
    String name = typeOrFeature.toString();
    return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
  }
}
