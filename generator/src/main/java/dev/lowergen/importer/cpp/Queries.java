package dev.lowergen.importer.cpp;

import static java.util.stream.Collectors.toSet;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.importer.cpp.Budget.Cost;
import dev.lowergen.importer.cpp.Need.Symbol;
import dev.lowergen.importer.cpp.Sort.Int;
import dev.lowergen.importer.cpp.Sort.Plain;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Turns questions to the subtarget and the target machine into fields. A question is known by its
 * path from one of the two, so all spellings of it share a field, and no two questions do.
 */
record Queries(Pass pass) {
  static final String SUBTARGET = "Subtarget";
  static final String MACHINE = "TM";
  private static final int LONGEST_PATH = 500;

  /** The object that a parameter of this type is, if it is one of the two. */
  static Optional<String> rootOf(String type) {
    return type.endsWith("Subtarget") || type.endsWith("SubtargetInfo")
        ? Optional.of(SUBTARGET)
        : Optional.of(MACHINE).filter(root -> type.endsWith("TargetMachine"));
  }

  /** Until its use shows its type, a query cannot stand in a spec. */
  static Term of(List<String> path, Span span) {
    return Term.problem(span, "cannot tell the type of this query", List.of())
        .as(new Sort.Query(path));
  }

  /** A member of a query's answer, or a call of one with constant arguments. */
  Term ask(Sort.Query object, String member, List<Term> arguments, Span span) {
    List<String> path = new ArrayList<>(object.path());
    boolean isRoot = path.size() == 1;
    if (isRoot && (member.equals("getSubtarget") || member.equals("getSubtargetImpl"))) {
      return of(List.of(SUBTARGET), span);
    } else if (isRoot && member.equals("getTargetTriple")) {
      return of(List.of(MACHINE, member), span);
    }
    List<String> parts = new ArrayList<>();
    for (Term argument : arguments) {
      Optional<String> part = spell(argument);
      if (part.isEmpty()) {
        return Term.problem(
            span, "a query becomes a field only if its arguments are constants", arguments);
      }
      parts.add(part.get());
    }
    path.add(parts.isEmpty() ? member : member + "(" + String.join(", ", parts) + ")");
    if (String.join(".", path).length() > LONGEST_PATH) {
      return Term.problem(span, "this query is too long to become a field", arguments);
    }
    Term query = of(path, span);
    Optional<Sort> declared =
        isRoot && path.get(0).equals(SUBTARGET) ? declaredSort(member) : Optional.empty();
    return declared.map(sort -> declare(path, sort, Optional.empty())).orElse(query);
  }

  private static Optional<String> spell(Term argument) {
    if (argument.sort() instanceof Sort.Constant constant) {
      return Optional.of(String.join("::", constant.path()));
    } else if (argument.sort() instanceof Sort.Query query) {
      return Optional.of(String.join(".", query.path()));
    } else if (argument.sort() == Plain.STRING && argument.needs().isEmpty()) {
      return Optional.of(argument.text());
    } else if (!argument.isConstant()) {
      return Optional.empty();
    }
    if (argument.needs().stream()
        .anyMatch(
            need ->
                need instanceof Symbol global
                    && global.owner == null
                    && global.name.equals(argument.text()))) {
      return Optional.of(argument.text());
    }
    return Optional.of(
        argument.sort().isEnumeration()
            ? Vocabulary.constant((Plain) argument.sort(), argument.least()).text()
            : Long.toString(argument.least()));
  }

  /** The result of a subtarget's method, if the headers in sight agree on it. */
  private Optional<Sort> declaredSort(String method) {
    Set<Sort> sorts =
        pass.program.named(method, Entity.Procedure.class).stream()
            .filter(declaration -> rootOf(declaration.owner()).equals(Optional.of(SUBTARGET)))
            .map(declaration -> Site.outside(pass, declaration).types().resultOf(declaration))
            .map(type -> type.map(Types.Declared::sort).orElse(Plain.OPAQUE))
            .collect(toSet());
    return sorts.stream()
        .filter(sort -> sorts.size() == 1 && sort.spelling().isPresent())
        .findAny();
  }

  /** The field for a query or an unseen constant, which is used as a value of some sort. */
  Term field(Term term, Sort use, Span span) {
    List<String> path =
        term.sort() instanceof Sort.Query query
            ? query.path()
            : ((Sort.Constant) term.sort()).path();
    if (use.spelling().isEmpty() || (use == Plain.OPCODE && term.sort() instanceof Sort.Constant)) {
      return term.as(Plain.OPAQUE);
    }
    // A number can be used as a condition, so a query is a bit only if nothing uses it otherwise.
    if (use != Plain.BIT) {
      Sort sort =
          use instanceof Int ? Int.UNDECLARED : use == Plain.ANY_TYPE ? Plain.SIMPLE_TYPE : use;
      pass.facts.querySorts.putIfAbsent(path, sort);
    }
    return declare(path, pass.facts.querySorts.getOrDefault(path, Plain.BIT), Optional.empty());
  }

  /** Whether a query's answer is a constant whose number is not known. */
  Term equality(Sort.Query query, Sort.Constant constant) {
    List<String> path = new ArrayList<>(query.path());
    String name = constant.path().get(constant.path().size() - 1);
    path.add(path.remove(path.size() - 1) + " is " + name);
    return declare(path, Plain.BIT, Optional.empty());
  }

  /** The field for a path, named after as little of its end as tells it from the others. */
  Term declare(List<String> path, Sort sort, Optional<Term> value) {
    pass.budget.require(Limit.NESTING, path.size());
    pass.budget.charge(Cost.VISIT, (long) path.size() * String.join("", path).length());
    List<String> names =
        IntStream.range(0, path.size())
            .mapToObj(
                n -> identifier(String.join("_", path.subList(path.size() - 1 - n, path.size()))))
            .toList();
    Pass.Field old = pass.fields.get(path);
    Symbol symbol = old != null ? old.symbol() : new Symbol(pass.names.global(path, names), null);
    boolean isPlain =
        path.size() == 2 && path.get(0).equals(SUBTARGET) && path.get(1).equals(symbol.name);
    String whole =
        String.join(
            path.get(0).equals(SUBTARGET) || path.get(0).equals(MACHINE) ? "." : "::", path);
    String comment = isPlain || whole.equals(symbol.name) ? "" : whole;
    pass.fields.put(path, new Pass.Field(symbol, sort.spelling().orElseThrow(), value, comment));
    Term field = Term.of(symbol.name, sort).needing(List.of(symbol));
    return sort instanceof Int type
        ? field.between(
            type.known() ? Math.max(type.least(), Integer.MIN_VALUE) : 0,
            Math.min(type.most(), Integer.MAX_VALUE))
        : field;
  }

  private static String identifier(String text) {
    return String.join("_", text.split("[^A-Za-z0-9_]+"));
  }
}
