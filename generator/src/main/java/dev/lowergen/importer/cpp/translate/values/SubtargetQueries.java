package dev.lowergen.importer.cpp.translate.values;

import static java.util.stream.Collectors.toSet;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.importer.cpp.draft.DeclaredType;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.outline.Entity;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import dev.lowergen.importer.cpp.translate.scope.QueryFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Translates a question to the subtarget or the target machine, or to an answer of theirs. */
public record SubtargetQueries(CppScope scope) {
  private static final int LONGEST_PATH = 500;

  /** A member of a query's answer, or a call of one with constant arguments. */
  public SpecExpr translate(
      ExprKind.MachineQuery object, String member, List<SpecExpr> arguments, Span span) {
    List<String> path = new ArrayList<>(object.path());
    boolean isRoot = path.size() == 1;
    if (isRoot && (member.equals("getSubtarget") || member.equals("getSubtargetImpl"))) {
      return QueryFields.of(List.of(QueryFields.SUBTARGET), span);
    } else if (isRoot && member.equals("getTargetTriple")) {
      return QueryFields.of(List.of(QueryFields.MACHINE, member), span);
    }
    List<String> parts = new ArrayList<>();
    for (SpecExpr argument : arguments) {
      Optional<String> part = spell(argument);
      if (part.isEmpty()) {
        return SpecExpr.problem(
            span,
            "a query needs constant arguments, or else its method's definition in the subtarget",
            arguments);
      }
      parts.add(part.get());
    }
    path.add(parts.isEmpty() ? member : member + "(" + String.join(", ", parts) + ")");
    if (String.join(".", path).length() > LONGEST_PATH) {
      return SpecExpr.problem(span, "this query is too long to become a field", arguments);
    }
    SpecExpr query = QueryFields.of(path, span);
    Optional<ExprKind> declared =
        isRoot && path.get(0).equals(QueryFields.SUBTARGET)
            ? declaredKind(member)
            : Optional.empty();
    return declared
        .map(kind -> new QueryFields(scope.pass).declare(path, kind, Optional.empty()))
        .orElse(query);
  }

  /** Whether a query with these arguments can be a field. */
  public boolean areConstants(List<SpecExpr> arguments) {
    return arguments.stream().allMatch(argument -> spell(argument).isPresent());
  }

  private Optional<String> spell(SpecExpr argument) {
    if (argument.kind() instanceof ExprKind.UnseenConstant constant) {
      return Optional.of(String.join("::", constant.path()));
    } else if (argument.kind() instanceof ExprKind.MachineQuery query) {
      return Optional.of(String.join(".", query.path()));
    } else if (argument.kind() == Plain.STRING && argument.dependencies().isEmpty()) {
      return Optional.of(argument.text());
    } else if (!argument.isConstant()) {
      return Optional.empty();
    }
    if (argument
        .symbols()
        .anyMatch(global -> global.owner == null && global.name.equals(argument.text()))) {
      return Optional.of(argument.text());
    }
    return Optional.of(
        argument.kind().isEnumeration()
            ? scope.pass.vocabulary.constant((Plain) argument.kind(), argument.least()).text()
            : Long.toString(argument.least()));
  }

  /** The result of a subtarget's method, if the headers in sight agree on it. */
  private Optional<ExprKind> declaredKind(String method) {
    Set<ExprKind> kinds =
        scope.pass.program.named(method, Entity.Procedure.class).stream()
            .filter(declaration -> QueryFields.isSubtarget(declaration.owner()))
            .map(declaration -> new TypeReader(scope.around(declaration)).resultOf(declaration))
            .map(type -> type.map(DeclaredType::kind).orElse(Plain.OPAQUE))
            .collect(toSet());
    return kinds.stream()
        .filter(kind -> kinds.size() == 1 && kind.spelling().isPresent())
        .findAny();
  }
}
