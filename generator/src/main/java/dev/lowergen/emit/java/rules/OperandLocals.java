package dev.lowergen.emit.java.rules;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.palantir.javapoet.CodeBlock;
import dev.lowergen.emit.family.JavaNames;
import dev.lowergen.model.rewrite.OperandPath;
import dev.lowergen.model.rewrite.ValueTest;
import dev.lowergen.plan.match.MatchStep;
import dev.lowergen.runtime.dag.SDValue;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The local variables that hold a matcher's operands in one block. Each is declared once, before
 * the first step that needs it. It has the rules' name for it if they agree on one, and otherwise
 * one like {@code op1_0}, for the first operand of the root's second.
 */
final class OperandLocals {
  /** Other names could hide a class, a package or another local. */
  private static final Predicate<String> USABLE =
      Pattern.compile("(?!(r|root|lowering|dev|java|op\\d+)$)[a-z][A-Za-z0-9]*").asMatchPredicate();

  private final List<MatchStep> steps;
  private final Map<OperandPath, String> names;

  /** The nodes whose opcodes have been tested, and so whose operands exist. */
  private final Set<OperandPath> known;

  /** The values that each step uses, at any depth. */
  private final List<Set<OperandPath>> uses;

  /** The last of the steps that uses each value. */
  private final Map<OperandPath, Integer> lastUses = new HashMap<>();

  private OperandLocals(
      List<MatchStep> steps, Map<OperandPath, String> names, Set<OperandPath> known) {
    this.steps = steps;
    this.names = new HashMap<>(names);
    this.known = known;
    this.uses = steps.stream().map(OperandLocals::usedWithin).toList();
    for (int i = 0; i < steps.size(); i++) {
      for (OperandPath path : uses.get(i)) {
        lastUses.put(path, i);
      }
    }
  }

  static OperandLocals ofMethod(List<MatchStep> steps) {
    return new OperandLocals(steps, Map.of(OperandPath.ROOT, "root"), Set.of(OperandPath.ROOT));
  }

  /** Those of a block within this one, which is entered once some more opcodes are known. */
  OperandLocals within(List<MatchStep> inner, Stream<OperandPath> tested) {
    return new OperandLocals(inner, names, Stream.concat(known.stream(), tested).collect(toSet()));
  }

  List<MatchStep> steps() {
    return steps;
  }

  String at(OperandPath path) {
    return requireNonNull(names.get(path));
  }

  /** Declares what a step reads itself, and what it shares with later steps. */
  CodeBlock declareFor(int step) {
    CodeBlock.Builder code = CodeBlock.builder();
    Set<OperandPath> needed = withParents(readBy(steps.get(step)));
    for (OperandPath path : uses.get(step)) {
      if (!names.containsKey(path)
          && (needed.contains(path)
              || (lastUses.getOrDefault(path, step) > step && exists(path)))) {
        String name = agreedName(path).orElseGet(() -> placeName(path));
        int index = path.steps().get(path.steps().size() - 1);
        code.add("$T $L = $L.getOperand($L);\n", SDValue.class, name, at(path.parent()), index);
        names.put(path, name);
      }
    }
    return code.build();
  }

  private boolean exists(OperandPath path) {
    OperandPath node = path.parent();
    return known.contains(node)
        && names.containsKey(node)
        && inBlock(MatchStep.If.class)
            .flatMap(guard -> guard.tests().stream())
            .noneMatch(test -> test instanceof ValueTest.Takes && test.path().equals(node));
  }

  private Optional<String> agreedName(OperandPath path) {
    Set<Map.Entry<String, OperandPath>> bindings =
        inBlock(MatchStep.Apply.class)
            .flatMap(apply -> apply.match().variables().entrySet().stream())
            .collect(toSet());
    List<String> given =
        bindings.stream()
            .filter(each -> each.getValue().equals(path))
            .map(Map.Entry::getKey)
            .toList();
    return given.stream()
        .filter(name -> given.size() == 1 && USABLE.test(name))
        .filter(name -> JavaNames.constant(name).equals(name))
        .filter(name -> bindings.stream().filter(each -> each.getKey().equals(name)).count() == 1)
        .findFirst();
  }

  private <T> Stream<T> inBlock(Class<T> kind) {
    return steps.stream().flatMap(MatchStep::inSameMethod).filter(kind::isInstance).map(kind::cast);
  }

  private static String placeName(OperandPath path) {
    return path.steps().stream().map(String::valueOf).collect(joining("_", "op", ""));
  }

  private static Set<OperandPath> usedWithin(MatchStep step) {
    return withParents(step.inSameMethod().flatMap(OperandLocals::readBy));
  }

  /** Each node comes before its operands, and those are in order. */
  private static Set<OperandPath> withParents(Stream<OperandPath> paths) {
    Set<OperandPath> all = new TreeSet<>();
    paths.forEach(
        path -> {
          OperandPath next = path;
          while (!next.equals(OperandPath.ROOT) && all.add(next)) {
            next = next.parent();
          }
        });
    return all;
  }

  private static Stream<OperandPath> readBy(MatchStep step) {
    if (step instanceof MatchStep.If guard) {
      return guard.tests().stream().flatMap(ValueTest::paths);
    } else if (step instanceof MatchStep.Switch choice) {
      return Stream.of(choice.path());
    }
    return step instanceof MatchStep.Apply apply ? apply.match().valuesUsed() : Stream.empty();
  }
}
