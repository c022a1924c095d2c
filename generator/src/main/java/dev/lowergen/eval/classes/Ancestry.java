package dev.lowergen.eval.classes;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.eval.names.Binding;
import dev.lowergen.eval.names.NameErrors;
import dev.lowergen.eval.names.Scope;
import dev.lowergen.eval.run.CallRunner;
import dev.lowergen.eval.state.Evaluation;
import dev.lowergen.syntax.Statement;
import dev.lowergen.syntax.Statement.RecordDef;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A def and its ancestors, each once, base classes first. */
public final class Ancestry {
  /** A class or the def, with the names visible in its body. */
  public record Member(RecordDef record, Scope scope) {}

  private static final int STEPS_PER_PARENT = 16;

  private final SpecLayout layout;
  private final Evaluation evaluation;
  private final CallRunner calls;
  private final Scope fileScope;

  private final List<Member> members = new ArrayList<>();
  private final List<Binding> parameters = new ArrayList<>();
  private final Set<String> open = new HashSet<>();
  private final Set<String> seen = new HashSet<>();

  public Ancestry(
      RecordDef def, SpecLayout layout, Scope fileScope, CallRunner calls, Evaluation evaluation) {
    this.layout = layout;
    this.evaluation = evaluation;
    this.calls = calls;
    this.fileScope = fileScope;
    add(def, new Scope(fileScope));
  }

  public List<Member> members() {
    return members;
  }

  /** The parameters of all the classes. */
  public List<Binding> parameters() {
    return parameters;
  }

  private void add(RecordDef record, Scope scope) {
    for (Statement.Instance instance : record.parents()) {
      evaluation.spend(STEPS_PER_PARENT, instance.span());
      RecordDef parent = parent(instance);
      String name = parent.name().text();
      if (open.contains(name)) {
        throw evaluation.mistake(cycle(instance));
      }
      if (seen.add(name)) {
        open.add(name);
        evaluation.require(Limit.NESTING, open.size(), instance.span());
        Scope inner = new Scope(fileScope);
        parameters.addAll(calls.bind(parent.name(), parent.parameters(), instance, scope, inner));
        add(parent, inner);
        open.remove(name);
      } else if (!parent.parameters().isEmpty()) {
        throw evaluation.mistake(
            Code.DUPLICATE,
            instance.span(),
            "class " + name + " has parameters, so it can be inherited only once");
      }
    }
    members.add(new Member(record, scope));
  }

  static Diagnostic cycle(Statement.Instance parent) {
    return new Diagnostic(
        Code.CYCLE, parent.span(), "class " + parent.name() + " inherits from itself");
  }

  private RecordDef parent(Statement.Instance instance) {
    RecordDef parent = layout.classes().get(instance.name().text());
    if (parent == null) {
      throw evaluation.mistake(
          NameErrors.unknown("class", instance.name(), layout.classes().keySet()));
    }
    return parent;
  }
}
