package dev.lowergen.importer.cpp;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import dev.lowergen.diagnostic.Source;
import dev.lowergen.eval.FieldValues;
import dev.lowergen.importer.MachineRules;
import dev.lowergen.importer.cpp.Budget.Cost;
import dev.lowergen.importer.cpp.Need.Symbol;
import dev.lowergen.model.Kind;
import dev.lowergen.syntax.SpecParser;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Lays out the spec: constants and helpers, a class for each constructor, and the defs. */
final class SpecWriter {
  private final Pass pass;
  private final Liveness liveness;
  private final Map<String, String> values;
  private final Lines out;
  final StepWriter steps;

  /** The values, by the names of fields, go in the defs. */
  SpecWriter(Pass pass, Liveness liveness, Map<String, String> values) {
    this.pass = pass;
    this.liveness = liveness;
    this.values = values;
    this.out = new Lines(pass.budget);
    this.steps = new StepWriter(out, liveness);
  }

  List<Pass.Field> fields() {
    return pass.fields.values().stream().filter(field -> liveness.isLive(field.symbol())).toList();
  }

  String write(List<Source> sources, List<Step.Run> leaves) {
    out.comment(
        "// Imported from " + sources.stream().map(Source::fileName).collect(joining(", ")) + ".");
    out.comment("// The rules start from LLVM 19's defaults, whatever release the C++ is for.");
    out.blank();
    List<String> opcodes =
        pass.opcodes.values().stream().filter(liveness::isLive).map(symbol -> symbol.name).toList();
    if (!opcodes.isEmpty()) {
      out.code("opcode " + String.join(", ", opcodes) + ";");
    }
    steps.steps(pass.top.stream().filter(liveness::isKept).toList());
    for (Routine routine : pass.instances.values()) {
      if (liveness.isLive(routine.symbol) && !pass.constructors.contains(routine)) {
        out.blank();
        steps.routine(routine);
      }
    }
    Set<Routine> written = new HashSet<>();
    leaves.stream()
        .flatMap(leaf -> lineage(leaf.routine()).stream())
        .filter(written::add)
        .forEach(this::record);
    Set<String> names = new HashSet<>();
    leaves.forEach(leaf -> def(leaf, names));
    return out.toString();
  }

  /** A constructor and its ancestors, the furthest first. */
  private static List<Routine> lineage(Routine constructor) {
    Step.Run parent = constructor.parent;
    return Stream.concat(
            parent == null ? Stream.empty() : lineage(parent.routine()).stream(),
            Stream.of(constructor))
        .toList();
  }

  private void record(Routine constructor) {
    Step.Run parent = constructor.parent;
    out.blank();
    out.code(
        "class "
            + constructor.symbol.name
            + StepWriter.angled(StepWriter.parameters(constructor))
            + (parent == null ? "" : " : " + StepWriter.instance(parent))
            + " {");
    out.inside(
        () -> {
          Set<Pass.Field> inherited = parent == null ? Set.of() : fieldsOf(parent.routine());
          fieldsOf(constructor).stream()
              .filter(field -> !inherited.contains(field))
              .forEach(this::field);
          out.blank();
          if (parent == null) {
            steps.steps(List.copyOf(pass.inherited.values()));
            out.blank();
          } else {
            parent.terms().forEach(term -> term.problems().forEach(steps::unfinished));
          }
          steps.steps(constructor.body);
        });
    out.code("}");
  }

  private void field(Pass.Field field) {
    out.code(
        field.type()
            + " "
            + field.symbol().name
            + field.value().map(value -> " = " + value.text()).orElse("")
            + ";");
    if (!field.comment().isEmpty()) {
      out.beside("// " + field.comment());
    }
  }

  /** The fields that a class needs, with its ancestors' and those that no class has to itself. */
  private Set<Pass.Field> fieldsOf(Routine constructor) {
    Set<Need> used = new HashSet<>();
    Deque<Step> pending = new ArrayDeque<>(pass.top);
    pending.addAll(pass.inherited.values());
    for (Routine each : lineage(constructor)) {
      Stream.ofNullable(each.parent)
          .forEach(run -> run.terms().forEach(term -> use(term.needs(), used, pending)));
      pending.addAll(each.body);
    }
    pass.budget.charge(Cost.COPY, pass.fields.size());
    while (!pending.isEmpty()) {
      Step step = pending.pop();
      pass.budget.charge(Cost.VISIT, 1);
      if (liveness.isKept(step)) {
        step.terms().forEach(term -> use(term.needs(), used, pending));
        if (step instanceof Step.Run run) {
          use(Set.of(run.routine().symbol), used, pending);
        }
        pending.addAll(step.body());
      }
    }
    return fields().stream()
        .filter(field -> used.contains(field.symbol()))
        .collect(toCollection(LinkedHashSet::new));
  }

  private void use(Set<Need> needs, Set<Need> used, Deque<Step> pending) {
    pass.budget.charge(Cost.COPY, needs.size());
    for (Need need : needs) {
      if (used.add(need) && need instanceof Symbol symbol && symbol.routine != null) {
        pending.addAll(symbol.routine.body);
      }
    }
  }

  private void def(Step.Run leaf, Set<String> names) {
    String name = leaf.routine().symbol.name.replace("TargetLowering", "").replace("Lowering", "");
    String free =
        pass.names.free(
            SpecParser.isName(name) ? name : "Target", n -> names.contains(n) || pass.isRoutine(n));
    names.add(free);
    Set<Pass.Field> own = fieldsOf(leaf.routine());
    List<Pass.Field> parameters =
        fields().stream()
            .filter(
                field ->
                    !own.contains(field)
                        && leaf.terms().stream()
                            .anyMatch(term -> term.needs().contains(field.symbol())))
            .toList();
    List<String> lets =
        Stream.concat(parameters.stream(), own.stream())
            .flatMap(
                field ->
                    valueOf(field)
                        .map(value -> "let " + field.symbol().name + " = " + value + ";")
                        .stream())
            .toList();
    String head = "def " + free + " : " + StepWriter.instance(leaf) + ", " + MachineRules.CLASS;
    out.blank();
    if (lets.isEmpty() && parameters.isEmpty()) {
      out.code(head + ";");
      return;
    }
    out.code(head + " {");
    out.inside(
        () -> {
          parameters.forEach(this::field);
          lets.forEach(out::code);
        });
    out.code("}");
  }

  Optional<String> valueOf(Pass.Field field) {
    String value = values.get(field.symbol().name);
    if (value == null && field.value().isEmpty() && field.type().equals(Kind.BIT.name())) {
      value = values.get(FieldValues.OTHER_BITS);
    }
    boolean isText = field.type().equals(Kind.STRING.name());
    return Optional.ofNullable(value)
        .map(text -> isText && !text.startsWith("\"") ? Term.string(text).text() : text);
  }
}
