package dev.lowergen.importer.cpp.translate.scope;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.ExprKind.CppInt;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.SpecDraft;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.draft.SpecSymbol;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Turns questions to the subtarget and the target machine into fields. A question is known by its
 * path from one of the two, so all spellings of it share a field, and no two questions do.
 */
public record QueryFields(TranslationPass pass) {
  public static final String SUBTARGET = "Subtarget";
  public static final String MACHINE = "TM";

  /** The object that a parameter of this type is, if it is one of the two. */
  public static Optional<String> rootOf(String type) {
    return isSubtarget(type)
        ? Optional.of(SUBTARGET)
        : Optional.of(MACHINE).filter(root -> type.endsWith("TargetMachine"));
  }

  public static boolean isSubtarget(String type) {
    return type.endsWith("Subtarget") || type.endsWith("SubtargetInfo");
  }

  /** Until its use shows its type, a query cannot stand in a spec. */
  public static SpecExpr of(List<String> path, Span span) {
    return SpecExpr.problem(span, "cannot tell the type of this query")
        .as(new ExprKind.MachineQuery(path));
  }

  /** The field for a query or an unseen constant, which is used as a value of some kind. */
  public SpecExpr field(SpecExpr expr, ExprKind use, Span span) {
    List<String> path =
        expr.kind() instanceof ExprKind.MachineQuery query
            ? query.path()
            : ((ExprKind.UnseenConstant) expr.kind()).path();
    if (use.spelling().isEmpty()
        || (use == Plain.OPCODE && expr.kind() instanceof ExprKind.UnseenConstant)) {
      return expr.as(Plain.OPAQUE);
    }
    // A number can be used as a condition, so a query is a bit only if nothing uses it otherwise.
    if (use != Plain.BIT) {
      ExprKind kind =
          use instanceof CppInt
              ? CppInt.UNDECLARED
              : use == Plain.ANY_TYPE ? Plain.SIMPLE_TYPE : use;
      pass.findings.queryKinds.putIfAbsent(path, kind);
    }
    return declare(path, pass.findings.queryKinds.getOrDefault(path, Plain.BIT), Optional.empty());
  }

  /** Whether a query's answer is a constant whose number is not known. */
  public SpecExpr equality(ExprKind.MachineQuery query, ExprKind.UnseenConstant constant) {
    List<String> path = new ArrayList<>(query.path());
    String name = constant.path().get(constant.path().size() - 1);
    path.add(path.remove(path.size() - 1) + " is " + name);
    return declare(path, Plain.BIT, Optional.empty());
  }

  /** The field for a path. Its name is the shortest end of the path that no other field has. */
  public SpecExpr declare(List<String> path, ExprKind kind, Optional<SpecExpr> value) {
    pass.counter.require(Limit.NESTING, path.size());
    List<String> names =
        IntStream.range(0, path.size())
            .mapToObj(
                n -> identifier(String.join("_", path.subList(path.size() - 1 - n, path.size()))))
            .toList();
    SpecDraft.SpecField old = pass.draft.fields.get(path);
    SpecSymbol symbol =
        old != null ? old.symbol() : new SpecSymbol(pass.draft.names.global(path, names), null);
    boolean isPlain =
        path.size() == 2 && path.get(0).equals(SUBTARGET) && path.get(1).equals(symbol.name);
    String whole =
        String.join(
            path.get(0).equals(SUBTARGET) || path.get(0).equals(MACHINE) ? "." : "::", path);
    String comment = isPlain || whole.equals(symbol.name) ? "" : whole;
    pass.draft.fields.put(
        path, new SpecDraft.SpecField(symbol, kind.spelling().orElseThrow(), value, comment));
    SpecExpr field = SpecExpr.of(symbol.name, kind).dependingOn(List.of(symbol));
    return kind instanceof CppInt type
        ? field.withBounds(
            type.known() ? Math.max(type.least(), Integer.MIN_VALUE) : 0,
            Math.min(type.most(), Integer.MAX_VALUE))
        : field;
  }

  private static String identifier(String text) {
    return String.join("_", text.split("[^A-Za-z0-9_]+"));
  }
}
