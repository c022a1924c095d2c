package dev.lowergen.eval.classes;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.syntax.Statement;
import dev.lowergen.syntax.Statement.RecordDef;
import java.util.HashSet;
import java.util.Set;

/** Finds the classes that inherit from themselves, even those that no def uses. */
public final class ClassCycles {
  private final SpecLayout layout;
  private final Diagnostics diagnostics;
  private final Set<String> open = new HashSet<>();
  private final Set<String> seen = new HashSet<>();

  private ClassCycles(SpecLayout layout, Diagnostics diagnostics) {
    this.layout = layout;
    this.diagnostics = diagnostics;
  }

  /** Defs go first, so that a cycle is blamed where {@link Ancestry} has blamed it. */
  public static void report(SpecLayout layout, Diagnostics diagnostics) {
    ClassCycles search = new ClassCycles(layout, diagnostics);
    layout.defs().forEach(search::visitParents);
    layout.classes().values().forEach(search::visit);
  }

  private void visit(RecordDef record) {
    String name = record.name().text();
    if (open.size() < Limit.NESTING.value() && seen.add(name)) {
      open.add(name);
      visitParents(record);
      open.remove(name);
    }
  }

  private void visitParents(RecordDef record) {
    for (Statement.Instance instance : record.parents()) {
      RecordDef parent = layout.classes().get(instance.name().text());
      if (open.contains(instance.name().text())) {
        diagnostics.report(Ancestry.cycle(instance));
      } else if (parent != null) {
        visit(parent);
      }
    }
  }
}
