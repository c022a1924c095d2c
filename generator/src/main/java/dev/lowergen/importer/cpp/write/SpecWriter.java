package dev.lowergen.importer.cpp.write;

import static dev.lowergen.diagnostic.Prose.count;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import dev.lowergen.diagnostic.Source;
import dev.lowergen.eval.FieldValues;
import dev.lowergen.importer.cpp.draft.Dependency;
import dev.lowergen.importer.cpp.draft.Liveness;
import dev.lowergen.importer.cpp.draft.LlvmApi;
import dev.lowergen.importer.cpp.draft.SpecDraft;
import dev.lowergen.importer.cpp.draft.SpecRoutine;
import dev.lowergen.importer.cpp.draft.SpecStmt;
import dev.lowergen.importer.cpp.draft.SpecSymbol;
import dev.lowergen.importer.cpp.draft.Translation;
import dev.lowergen.importer.cpp.tokens.WorkCounter;
import dev.lowergen.importer.spec.MachineRules;
import dev.lowergen.importer.spec.SpecText;
import dev.lowergen.model.Kind;
import dev.lowergen.syntax.SpecParser;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Lays out the spec: constants and helpers, a class for each constructor, and the defs. */
public final class SpecWriter {
  private final SpecDraft draft;
  private final WorkCounter counter;
  private final Liveness liveness;
  private final Map<String, String> values;
  private final Map<String, String> defs = new LinkedHashMap<>();
  private final IndentedText out;
  private final StatementWriter statements;

  /**
   * Prepares to write a translation.
   *
   * @param values by the names of fields, which go in the defs
   * @param isMapped whether the spec will be seen only through its {@link #map}
   */
  public SpecWriter(
      Translation translation, Map<String, String> values, boolean isMapped, WorkCounter counter) {
    this.draft = translation.draft();
    this.counter = counter;
    this.liveness = translation.liveness();
    this.values = values;
    this.out = new IndentedText(counter);
    this.statements = new StatementWriter(out, liveness, isMapped);
  }

  public List<SpecDraft.SpecField> fields() {
    return draft.fields.values().stream().filter(field -> liveness.isLive(field.symbol())).toList();
  }

  public String write(List<Source> sources) {
    out.comment(
        "// Imported from " + sources.stream().map(Source::fileName).collect(joining(", ")) + ".");
    out.comment("// The rules start from " + draft.vocabulary.release() + "'s defaults.");
    out.blank();
    List<String> opcodes =
        draft.opcodes.values().stream()
            .filter(liveness::isLive)
            .map(symbol -> symbol.name)
            .toList();
    if (!opcodes.isEmpty()) {
      out.code("opcode " + String.join(", ", opcodes) + ";");
    }
    statements.write(draft.top.stream().filter(liveness::isKept).toList());
    for (SpecRoutine routine : draft.instances.values()) {
      if (liveness.isLive(routine.symbol) && !draft.constructors.contains(routine)) {
        out.blank();
        statements.routine(routine);
      }
    }
    Set<SpecRoutine> written = new HashSet<>();
    draft.leaves.stream()
        .flatMap(leaf -> leaf.routine().lineage().stream())
        .filter(written::add)
        .forEach(constructor -> out.from(constructor.origin(), () -> writeClass(constructor)));
    if (liveness.isLive(draft.aeabiComparisons)) {
      out.from(draft.leaves.get(0).routine().origin(), this::aeabiComparisons);
    }
    draft.leaves.forEach(leaf -> out.from(leaf.routine().origin(), () -> writeDef(leaf)));
    return out.toString();
  }

  /** Where the text that has been written came from. */
  public SourceMap map() {
    return out.map(draft.origins);
  }

  /** The defs that have been written, by their names, each with that of its C++ class. */
  public Map<String, String> defs() {
    return defs;
  }

  private void writeClass(SpecRoutine constructor) {
    SpecStmt.RoutineCall parent = constructor.parent();
    out.blank();
    out.code(
        "class "
            + constructor.symbol.name
            + StatementWriter.angled(StatementWriter.parameters(constructor))
            + (parent == null ? "" : " : " + StatementWriter.instance(parent))
            + " {");
    out.inside(
        () -> {
          Set<SpecDraft.SpecField> inherited =
              parent == null ? Set.of() : fieldsOf(parent.routine());
          fieldsOf(constructor).stream()
              .filter(field -> !inherited.contains(field))
              .forEach(this::writeField);
          out.blank();
          if (parent == null) {
            statements.write(List.copyOf(draft.inherited.values()));
            out.blank();
          } else {
            parent.exprs().forEach(expr -> expr.problems().forEach(statements::unfinished));
          }
          statements.write(constructor.body);
        });
    out.code("}");
  }

  /**
   * With {@code setLibcallImpl}, LLVM tells from the routine itself how to test its result. This
   * writes that as rules.
   */
  private void aeabiComparisons() {
    out.blank();
    out.comment("// The AEABI's comparisons give 1 where they hold, and != calls the one for ==.");
    out.code("class " + draft.aeabiComparisons.name + " {");
    out.inside(
        () -> {
          out.code(
              LlvmApi.AEABI_COMPARISONS.stream()
                  .collect(joining("\", \"", "defvar routines = [\"", "\"];")));
          out.code("foreach call = RTLIB::all_libcalls() in");
          out.inside(
              () -> {
                out.code("if !contains(routines, getLibcallName(call)) then");
                out.inside(
                    () ->
                        out.code(
                            "setCmpLibcallCC(call, !contains([RTLIB::UNE_F32, RTLIB::UNE_F64], call) ? SETEQ : SETNE);"));
              });
        });
    out.code("}");
  }

  private void writeField(SpecDraft.SpecField field) {
    String name = field.symbol().name;
    String line =
        (field.isFeature() ? "feature" : field.type())
            + " "
            + name
            + field.value().map(value -> " = " + value.text()).orElse("")
            + ";";
    draft
        .origins
        .first(name)
        .ifPresentOrElse(use -> out.from(use, () -> out.code(line)), () -> out.code(line));
    if (!field.comment().isEmpty()) {
      out.beside("// " + field.comment());
    }
  }

  private Set<SpecDraft.SpecField> fieldsOf(SpecRoutine constructor) {
    Set<SpecSymbol> used = UsedSymbols.of(constructor, draft, liveness, counter);
    return fields().stream()
        .filter(field -> used.contains(field.symbol()))
        .collect(toCollection(LinkedHashSet::new));
  }

  private void writeDef(SpecStmt.RoutineCall leaf) {
    String name = leaf.routine().symbol.name.replace("TargetLowering", "").replace("Lowering", "");
    String free =
        draft.names.free(
            SpecParser.isName(name) ? name : "Target",
            n -> defs.containsKey(n) || n.equals(MachineRules.CLASS) || draft.isRoutine(n));
    defs.put(free, requireNonNull(leaf.routine().symbol.declared()).getText());
    Set<SpecDraft.SpecField> own = fieldsOf(leaf.routine());
    List<SpecDraft.SpecField> parameters =
        fields().stream()
            .filter(
                field ->
                    !own.contains(field)
                        && leaf.exprs().stream()
                            .anyMatch(expr -> expr.dependencies().contains(field.symbol())))
            .toList();
    List<String> lets =
        Stream.concat(parameters.stream(), own.stream())
            .flatMap(
                field ->
                    valueOf(field)
                        .map(value -> "let " + field.symbol().name + " = " + value + ";")
                        .stream())
            .toList();
    String comparisons =
        liveness.isLive(draft.aeabiComparisons) ? draft.aeabiComparisons.name + ", " : "";
    String head =
        "imported def "
            + free
            + " : "
            + StatementWriter.instance(leaf)
            + ", "
            + comparisons
            + MachineRules.CLASS;
    out.blank();
    if (lets.isEmpty() && parameters.isEmpty()) {
      out.code(head + ";");
      return;
    }
    out.code(head + " {");
    out.inside(
        () -> {
          parameters.forEach(this::writeField);
          lets.forEach(out::code);
        });
    out.code("}");
  }

  public Optional<String> valueOf(SpecDraft.SpecField field) {
    String value = values.get(field.symbol().name);
    if (value == null && field.isFeature()) {
      value = values.get(FieldValues.OTHER_BITS);
    }
    boolean isText = field.type().equals(Kind.STRING.name());
    return Optional.ofNullable(value)
        .map(text -> isText && !text.startsWith("\"") ? SpecText.quoted(text) : text);
  }

  /** What could not be translated, and is marked in the text that has been written. */
  public Set<Dependency.Problem> problems() {
    return statements.problems;
  }

  /** One line that counts the rules written, the fields left to set and the places to mend. */
  public String summary() {
    long unset =
        fields().stream()
            .filter(field -> field.value().isEmpty() && valueOf(field).isEmpty())
            .count();
    long places =
        statements.problems.stream().map(problem -> problem.span().place()).distinct().count();
    return count(statements.rules, "rule")
        + "; skipped "
        + count(statements.skipped, "statement")
        + " that cannot affect a table"
        + (unset == 0 ? "" : "; " + count(unset, "field") + " to set, with 'let' or -D")
        + (places == 0 ? "" : "; " + count(places, "place") + " to mend");
  }
}
