package dev.lowergen.eval.classes;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.eval.names.Binding;
import dev.lowergen.eval.names.NameErrors;
import dev.lowergen.eval.names.Scope;
import dev.lowergen.eval.run.ExpressionEvaluator;
import dev.lowergen.eval.state.Abandoned;
import dev.lowergen.eval.state.Branching;
import dev.lowergen.eval.state.Evaluation;
import dev.lowergen.model.FieldType;
import dev.lowergen.model.Kind;
import dev.lowergen.model.Target;
import dev.lowergen.model.Value;
import dev.lowergen.model.feature.Cases;
import dev.lowergen.model.feature.Feature;
import dev.lowergen.runtime.EVT;
import dev.lowergen.syntax.Expr;
import dev.lowergen.syntax.Identifier;
import dev.lowergen.syntax.SpecParser;
import dev.lowergen.syntax.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The fields of one def. The last {@code let} wins, and other fields see that value. */
public final class DefFields {
  /** Values from outside the spec, as {@code -D} gives them. */
  public interface Overrides {
    /** {@code hasValue} says whether the spec gives the field a value too. */
    Optional<Expr> valueOf(Statement.Field field, boolean hasValue);
  }

  /** A later body has a higher rank. */
  private record Definition(Expr value, Scope scope, int rank) {}

  private record Slot(Statement.Field field, Binding binding, boolean inFamily) {}

  private final Evaluation evaluation;
  private final ExpressionEvaluator expressions;
  private final Scope shared;
  private final Map<String, Slot> slots = new LinkedHashMap<>();
  private final Map<String, Definition> definitions = new HashMap<>();
  private final Set<String> overridden = new HashSet<>();
  private final Set<String> declaredFeatures = new HashSet<>();
  private final FeatureSettings features;
  private final Map<String, Cases<Value>> values = new HashMap<>();
  private int bodies;

  /** The fields are declared in the scope that all of the def's bodies and multiclasses share. */
  public DefFields(Evaluation evaluation, Scope shared, List<Feature> features) {
    this.features = new FeatureSettings(features, evaluation);
    this.evaluation = evaluation;
    this.expressions = new ExpressionEvaluator(evaluation);
    this.shared = shared;
  }

  /** Takes in one body, after those of its ancestors. */
  public void add(Ancestry.Member member, boolean inFamily) {
    bodies++;
    for (Statement statement : member.record().body()) {
      if (statement instanceof Statement.Field field) {
        declare(field, new Binding(field.name(), () -> compute(field)), member, inFamily);
      } else if (statement instanceof Statement.Feature feature) {
        declare(feature, member, inFamily);
      } else if (statement instanceof Statement.Let let) {
        definitions.put(let.field().text(), new Definition(let.value(), member.scope(), bodies));
        if (!slots.containsKey(let.field().text())) {
          evaluation.report(NameErrors.unknown("field", let.field(), slots.keySet()));
        }
      }
    }
  }

  /** A line that has implications may repeat a feature. */
  private void declare(Statement.Feature feature, Ancestry.Member member, boolean inFamily) {
    Identifier name = feature.name();
    if (!declaredFeatures.add(name.text()) && !feature.implies().isEmpty()) {
      return;
    }
    Branching branching = evaluation.branching();
    Binding binding =
        branching.isOpen()
            ? Binding.of(name, Cases.truthOf(branching.features().isOn(name.text())).map(Value::of))
            : new Binding(name, () -> features.valueOf(name.text())).asReentrant();
    declare(feature.field(), binding, member, inFamily);
  }

  private void declare(
      Statement.Field field, Binding binding, Ancestry.Member member, boolean inFamily) {
    Identifier name = field.name();
    Slot first = slots.putIfAbsent(name.text(), new Slot(field, binding, inFamily));
    if (first != null) {
      evaluation.report(
          new Diagnostic(
                  Code.DUPLICATE,
                  name.span(),
                  "field '" + name + "' exists already; change it with 'let'")
              .withNote(first.field().name().span(), "first declared here"));
      return;
    }
    shared.declare(binding.asField(), evaluation);
    field
        .value()
        .ifPresent(
            value -> definitions.put(name.text(), new Definition(value, member.scope(), bodies)));
  }

  /** Takes in values from outside the spec, which go after every {@code let}. */
  public void override(Overrides given) {
    for (Slot slot : slots.values()) {
      String name = slot.field().name().text();
      // A value that is only for the fields that have none goes before every let.
      int rank = given.valueOf(slot.field(), true).isPresent() ? bodies + 1 : 0;
      given
          .valueOf(slot.field(), definitions.containsKey(name))
          .ifPresent(
              value -> {
                definitions.put(name, new Definition(value, shared, rank));
                overridden.add(name);
              });
      Definition last = definitions.get(name);
      if (last != null && declaredFeatures.contains(name)) {
        Binding value = new Binding(slot.field().name(), () -> compute(slot.field()));
        features.set(name, new FeatureSettings.Assignment(value, last.value().span(), last.rank()));
      }
    }
  }

  /** With features left open, rules out the combinations that differ from the values given. */
  public void holdGivenFeatures() {
    Branching branching = evaluation.branching();
    for (String name : slots.keySet()) {
      if (declaredFeatures.contains(name) && overridden.contains(name)) {
        branching.fork(
            () -> {
              if (!features.valueOf(name).equals(Value.of(isOn(name)))) {
                branching.exclude(name + " is given");
              }
            });
      }
    }
  }

  private boolean isOn(String feature) {
    Branching branching = evaluation.branching();
    return branching.forks().holds(branching.features().isOn(feature));
  }

  /** The value that the current combinations try a field with, if its values are guessed. */
  private Optional<Definition> guessed(String field) {
    return evaluation.branching().features().guesses().stream()
        .filter(guess -> guess.field().equals(field))
        .findAny()
        .map(
            guess ->
                guess.values().stream()
                    .skip(1)
                    .filter(value -> isOn(guess.nameOf(value)))
                    .findFirst()
                    .orElse(guess.values().get(0)))
        .flatMap(text -> SpecParser.parseValue(Source.of("-D " + field, text), new Diagnostics()))
        .map(value -> new Definition(value, shared, 0));
  }

  private Value compute(Statement.Field field) {
    Identifier name = field.name();
    Definition definition = guessed(name.text()).orElse(definitions.get(name.text()));
    if (definition == null) {
      throw evaluation.mistake(
          Code.UNSET_FIELD,
          name.span(),
          "field '" + name + "' has no value; give it one here, with 'let' or with -D");
    }
    Value value = expressions.evaluateAs(field.type(), definition.value(), definition.scope());
    requireJavaInts(value, definition.value().span());
    return value;
  }

  private void requireJavaInts(Value value, Span span) {
    if (value instanceof Value.Items list) {
      list.items().forEach(item -> requireJavaInts(item, span));
    } else if (Kind.INT.from(value).filter(number -> number != number.intValue()).isPresent()) {
      throw evaluation.mistake(Code.BAD_VALUE, span, value + " does not fit a field's 32 bits");
    }
  }

  /** An {@code MVT} field can hold any type with cells, and Java's enum only its constants. */
  private FieldType inJava(FieldType type) {
    return evaluation.release().types().stream().allMatch(EVT::isSimple)
        ? type
        : type.withAnyType();
  }

  /** All the values of each field that has settled. */
  public Map<String, Cases<Value>> values() {
    return Map.copyOf(values);
  }

  /** Computes every field, and gives those that have no mistake. */
  public List<Target.Field> settle(boolean isOnlyDef) {
    List<Target.Field> fields = new ArrayList<>();
    long size = 0;
    for (Slot slot : slots.values()) {
      Identifier name = slot.field().name();
      try {
        Cases<Value> cases = slot.binding().settle(name.span(), evaluation);
        values.put(name.text(), cases);
        Value value = cases.values().stream().findAny().orElseThrow(Abandoned::new);
        FieldType type = inJava(expressions.converter().resolve(slot.field().type()));
        fields.add(
            new Target.Field(
                new Target.Named(name.text(), name.span()),
                type,
                value,
                slot.inFamily(),
                overridden.contains(name.text()) || (isOnlyDef && slot.field().value().isEmpty())));
        size += cases.values().stream().mapToLong(Value::size).sum();
      } catch (Abandoned reported) {
        continue;
      }
      evaluation.require(Limit.FIELD_SIZE, size, name.span());
    }
    features.checkAssumptions();
    return List.copyOf(fields);
  }
}
