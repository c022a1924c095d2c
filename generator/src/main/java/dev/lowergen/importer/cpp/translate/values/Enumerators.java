package dev.lowergen.importer.cpp.translate.values;

import dev.lowergen.importer.cpp.draft.Dependency;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.ExprKind.CppInt;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.draft.SpecStmt;
import dev.lowergen.importer.cpp.draft.SpecSymbol;
import dev.lowergen.importer.cpp.outline.Entity;
import dev.lowergen.importer.cpp.parse.ConstantOperators;
import dev.lowergen.importer.cpp.tokens.CppToken;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import dev.lowergen.importer.cpp.translate.scope.IntegerOperations;
import dev.lowergen.syntax.SpecParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Numbers the constants of the backend's own enumerations, and declares them in the spec. */
public record Enumerators(CppScope scope) {
  /** The constants of an enumeration up to this size all go in the spec, for -D to choose from. */
  private static final int LONGEST_LISTED = 40;

  /** The constant that some declarations are, if they are just one. */
  public Optional<SpecExpr> constant(List<Entity> found) {
    if (found.size() != 1 || !(found.get(0) instanceof Entity.Enumerator constant)) {
      return Optional.empty();
    }
    List<Entity.Enumerator> all = constant.enumeration().get().constants();
    number(constant.enumeration().get());
    Stream<Entity.Enumerator> listed = all.size() <= LONGEST_LISTED ? all.stream() : Stream.empty();
    List<Dependency> siblings =
        listed
            .flatMap(each -> known(each).stream())
            .flatMap(expr -> expr.dependencies().stream())
            .toList();
    return known(constant).map(expr -> expr.dependingOn(siblings));
  }

  private Optional<SpecExpr> known(Entity.Enumerator constant) {
    return Optional.ofNullable(scope.pass.enumerators.get(constant.name()))
        .filter(expr -> expr.kind() instanceof CppInt);
  }

  /**
   * A name that several enumerations have gets its enumeration's as a prefix, so that -D is not
   * ambiguous.
   */
  private String spelling(Entity.Enumerator constant) {
    String word = constant.name().getText();
    scope.pass.findings.enumerators.add(constant.name());
    boolean isShared =
        scope.pass.program.named(word, Entity.Enumerator.class).stream()
                .filter(each -> scope.pass.findings.enumerators.contains(each.name()))
                .count()
            > 1;
    String wanted =
        constant.scope().stream()
            .filter(part -> isShared && SpecParser.isName(part))
            .reduce((outer, inner) -> inner)
            .map(enumeration -> enumeration + "_" + word)
            .orElse(word);
    return scope.pass.draft.names.global(List.of(constant.name(), wanted), List.of(wanted));
  }

  /** The integer that C++ takes a value of an enumeration for, in arithmetic. */
  public ExprKind type(Entity.Enumeration enumeration) {
    String name = String.join("::", enumeration.scope()) + "::" + enumeration.name().getText();
    ExprKind kind = fixedType(enumeration).orElseGet(() -> typeByValues(enumeration));
    return kind instanceof CppInt type ? type.named(name) : Plain.OPAQUE;
  }

  private Optional<ExprKind> fixedType(Entity.Enumeration enumeration) {
    if (enumeration.underlying().tokens.isEmpty()) {
      return enumeration.isScoped() ? Optional.of(CppInt.INT) : Optional.empty();
    }

    return Optional.of(
        enumeration
            .underlying()
            .tree()
            .map(tree -> BuiltInTypes.of(tree.type().specifiers()))
            .orElse(Plain.OPAQUE));
  }

  /** Without a fixed type, it is the first of C++'s list that holds every constant. */
  private CppInt typeByValues(Entity.Enumeration enumeration) {
    if (enumeration.isComplete()
        && enumeration.constants().stream().allMatch(each -> each.value().tokens.isEmpty())) {
      return CppInt.INT;
    }
    number(enumeration);
    List<SpecExpr> values =
        enumeration.constants().stream().flatMap(each -> known(each).stream()).toList();
    CppInt type =
        Stream.of(CppInt.INT, CppInt.UNSIGNED, CppInt.LONG)
            .filter(each -> values.stream().allMatch(value -> IntegerOperations.fits(value, each)))
            .findFirst()
            .orElseThrow();
    // Compilers differ on a 64-bit enumeration that has no negative constant.
    boolean isSure =
        values.stream().anyMatch(value -> value.least() < 0)
            || (enumeration.isComplete()
                && values.size() == enumeration.constants().size()
                && type.bits() < Long.SIZE);
    return new CppInt(type.bits(), type.signed(), isSure || !type.signed());
  }

  private void number(Entity.Enumeration enumeration) {
    List<Entity.Enumerator> all = enumeration.constants();
    if (all.isEmpty()
        || scope.pass.enumerators.putIfAbsent(all.get(0).name(), SpecExpr.NO_VALUE) != null) {
      return;
    }
    Optional<ExprKind> fixed = fixedType(enumeration);
    Optional<SpecExpr> next = Optional.of(SpecExpr.number(0, CppInt.INT));
    List<SpecStmt> declarations = new ArrayList<>();
    for (Entity.Enumerator constant : all) {
      CppToken name = constant.name();
      // Up to the closing brace, a constant has the fixed type, or else that of its value.
      Optional<SpecExpr> value =
          (constant.value().tokens.isEmpty() ? next : value(constant))
              .map(expr -> SpecExpr.number(expr.least(), fixed.orElse(expr.kind())))
              .filter(expr -> expr.kind() instanceof CppInt);
      if (value.isPresent() && constant.isCertain() && !name.isInDoubt()) {
        SpecSymbol symbol = new SpecSymbol(spelling(constant), null);
        declarations.add(new SpecStmt.Declare(symbol, List.of(value.get())));
        scope.pass.enumerators.put(
            name, value.get().withText(symbol.name).dependingOn(List.of(symbol)));
      }
      next = value.flatMap(Enumerators::successor);
    }
    ExprKind type = type(enumeration);
    all.forEach(
        each ->
            known(each).ifPresent(expr -> scope.pass.enumerators.put(each.name(), expr.as(type))));
    List<String> above = List.of("", "// " + String.join("::", all.get(0).scope()));
    scope.pass.draft.top.add(
        new SpecStmt.Commented(enumeration.name().span(), above, "", declarations));
  }

  private Optional<SpecExpr> value(Entity.Enumerator constant) {
    CppScope outside = scope.around(constant);
    return constant
        .value()
        .tree()
        .map(tree -> outside.translate(tree.expression()))
        .map(expr -> outside.conversions().number(expr, constant.name().span()))
        .filter(SpecExpr::isConstant);
  }

  private static Optional<SpecExpr> successor(SpecExpr constant) {
    return ConstantOperators.compute("+", constant.least(), 1)
        .map(number -> SpecExpr.number(number, constant.kind()))
        .map(
            next ->
                IntegerOperations.fits(next, (CppInt) next.kind())
                    ? next
                    : next.as(CppInt.UNDECLARED));
  }
}
