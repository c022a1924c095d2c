package dev.lowergen.eval;

import dev.lowergen.eval.names.LlvmNames;
import dev.lowergen.syntax.Expr;
import dev.lowergen.syntax.SpecSyntax;
import dev.lowergen.syntax.Statement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Guesses values for fields that have none, from what a spec compares them with. Each is the text
 * that {@code -D} would take. Scopes are ignored, and a guess may well make the spec fail.
 */
public final class FieldCandidates {
  private static final Set<String> COMPARISONS =
      Set.of("==", "!=", "<", "<=", ">", ">=", "!eq", "!ne", "!lt", "!le", "!gt", "!ge");

  /** A number that a backend computes with is a width, a length or a count of registers. */
  private static final List<String> SIZES =
      List.of("64 32 128 256 512 16 8 4 2 1 0 24 1024 2048 4096 65536".split(" "));

  private static final List<String> TYPES = List.of("i64 i32 i16 i8 i128 f32 f64".split(" "));

  private static final List<String> LISTS_OF_TYPES =
      List.of(
          "[]",
          "[i8, i16, i32]",
          "[i8, i16, i32, f16, f32]",
          "[i8, i16, i32, i64]",
          "[i8, i16, i32, i64, f32, f64]",
          "[i8, i16, i32, i64, f16, f32, f64]");

  /** How many of the usual values of a type are likely. */
  private static final int LIKELY = 2;

  /** The variables that are declared as a copy of another name. */
  private final Map<String, String> copies = new HashMap<>();

  private final Map<String, Long> constants = new HashMap<>();
  private final Map<String, List<Expr>> comparedWith = new HashMap<>();

  /** The names that are used for more than comparisons. */
  private final Set<String> computedWith = new HashSet<>();

  public FieldCandidates(SpecSyntax spec) {
    spec.statements().forEach(this::declarations);
    spec.statements().forEach(this::uses);
  }

  /** A few values that take each comparison both ways. Empty if there is nothing to go by. */
  public List<String> likely(Statement.Field field) {
    return values(field, LIKELY);
  }

  /** Those, and then the less likely ones. */
  public List<String> all(Statement.Field field) {
    return values(field, Integer.MAX_VALUE);
  }

  private List<String> values(Statement.Field field, int usualCount) {
    String name = field.name().text();
    List<Expr> others = comparedWith.getOrDefault(name, List.of());
    String type = field.type().name().text();
    Collection<String> compared =
        type.equals("int")
            ? numbers(others)
            : others.stream().flatMap(other -> spell(other).stream()).toList();
    List<String> usual =
        switch (type) {
          case "bit" -> List.of("false", "true");
          case "int" -> compared.isEmpty() || computedWith.contains(name) ? SIZES : List.of();
          case "MVT", "EVT" -> TYPES;
          case "string" -> List.of("\"\"", "\"routine\"");
          case "list" -> isListOfTypes(field.type()) ? LISTS_OF_TYPES : List.of("[]");
          default -> List.of();
        };
    return Stream.concat(compared.stream(), usual.stream().limit(usualCount)).distinct().toList();
  }

  private static boolean isListOfTypes(Statement.TypeSyntax list) {
    return list.element().filter(element -> element.name().text().endsWith("VT")).isPresent();
  }

  /**
   * The numbers themselves in order, by their names if they have any, and then their neighbours.
   */
  private Collection<String> numbers(List<Expr> others) {
    TreeMap<Long, String> named = new TreeMap<>();
    for (Expr other : others) {
      if (other instanceof Expr.Int number) {
        named.putIfAbsent(number.value(), Long.toString(number.value()));
      } else if (other instanceof Expr.Name name && constants.containsKey(name.word())) {
        named.put(constants.get(name.word()), name.word());
      }
    }
    named.tailMap((long) Integer.MAX_VALUE).clear();
    Set<String> values = new LinkedHashSet<>(named.values());
    for (long number : named.keySet()) {
      long below = number - 1;
      if (number == named.firstKey() && below >= 0) {
        values.add(Long.toString(below));
      }
      if (!named.containsKey(number + 1)) {
        values.add(Long.toString(number + 1));
      }
    }
    return values;
  }

  private static Optional<String> spell(Expr expr) {
    if (expr instanceof Expr.Text text && text.value().matches("[^\"\\\\\\n]*")) {
      return Optional.of('"' + text.value() + '"');
    }
    return expr instanceof Expr.Name name && LlvmNames.find(name).isPresent()
        ? Optional.of(name.toString())
        : Optional.empty();
  }

  private void declarations(Statement statement) {
    if (statement instanceof Statement.Defvar defvar) {
      if (defvar.value() instanceof Expr.Int number) {
        constants.put(defvar.name().text(), number.value());
      } else if (defvar.value() instanceof Expr.Name name) {
        copies.put(defvar.name().text(), original(name));
      }
    }
    statement.body().forEach(this::declarations);
  }

  private void uses(Statement statement) {
    if (statement instanceof Statement.Switch choice) {
      choice.arms().forEach(arm -> arm.labels().forEach(label -> compare(choice.subject(), label)));
    } else if (!(statement instanceof Statement.Defvar defvar
        && defvar.value() instanceof Expr.Name)) {
      statement.expressions().forEach(this::uses);
    }
    statement.body().forEach(this::uses);
  }

  private void uses(Expr expr) {
    List<Expr> operands = expr.children();
    if (expr instanceof Expr.Name name) {
      computedWith.add(original(name));
    } else if (expr instanceof Expr.Operation operation
        && COMPARISONS.contains(operation.operator())
        && operands.size() == 2) {
      compare(operands.get(0), operands.get(1));
      compare(operands.get(1), operands.get(0));
    } else {
      operands.forEach(this::uses);
    }
  }

  private void compare(Expr subject, Expr other) {
    boolean isConstant =
        other instanceof Expr.Int
            || spell(other).isPresent()
            || (other instanceof Expr.Name name && constants.containsKey(name.word()));
    if (isConstant && subject instanceof Expr.Name name) {
      comparedWith.computeIfAbsent(original(name), key -> new ArrayList<>()).add(other);
    } else {
      uses(subject);
    }
  }

  private String original(Expr.Name name) {
    return copies.getOrDefault(name.word(), name.word());
  }
}
