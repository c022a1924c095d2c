package dev.lowergen.importer.cpp.translate.calls;

import dev.lowergen.grammar.CppParser.CallContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.ListContext;
import dev.lowergen.importer.cpp.draft.DeclaredType;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.ExprKind.CppInt;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import dev.lowergen.importer.cpp.translate.scope.CppVariable;
import dev.lowergen.importer.cpp.translate.values.VariableLookup;
import java.util.Optional;

/**
 * The type that an argument has in C++, as far as it is known. An expression's kind says less:
 * {@code MVT::i8}, an {@code MVT} and an {@code unsigned} that holds one are all value types to a
 * spec, but each may call another overload.
 *
 * @param identity as {@link #identity} spells it, or nothing if it is not known
 */
record ArgumentType(ExprKind kind, String identity) {
  private static final String MVT_CLASS = "MVT";

  /** Translates the argument once more, so the scope should be one whose statements are dropped. */
  static ArgumentType of(ArgumentPassing.Argument argument, CppScope trial) {
    if (argument.tree().isEmpty()) {
      return new ArgumentType(argument.expr().apply(Plain.AUTO).kind(), "");
    }
    ExpressionContext tree = ParseTrees.bare(argument.tree().get());
    SpecExpr expr = trial.translate(tree);
    ExprKind kind = expr.kind();
    Optional<CppVariable> variable =
        ParseTrees.name(tree).flatMap(new VariableLookup(trial)::variable);
    String callee =
        tree instanceof CallContext call
            ? ParseTrees.name(call.expression()).map(ParseTrees::word).orElse("")
            : "";
    Optional<DeclaredType> declared =
        variable
            .map(CppVariable::symbol)
            .or(
                () ->
                    expr.callees()
                        .map(each -> each.symbol)
                        .filter(
                            each -> expr.text().startsWith(each.name + "(") && !callee.isEmpty())
                        .findFirst())
            .map(symbol -> symbol.type())
            .filter(type -> type.kind().isValue());
    if (declared.isPresent()) {
      return new ArgumentType(declared.get().kind(), identity(declared.get()));
    } else if (callee.equals(MVT_CLASS)) {
      return new ArgumentType(kind, MVT_CLASS);
    } else if (tree instanceof ListContext list
        && ParseTrees.all(list.braces().expressions()).size() < 2) {
      // Such braces make a single value as well as a list.
      return new ArgumentType(Plain.OPAQUE, "");
    }
    boolean isLlvmConstant =
        kind.isEnumeration() && ParseTrees.name(tree).isPresent() && variable.isEmpty();
    boolean isExact = kind == Plain.BIT || (kind instanceof CppInt type && type.known());
    return new ArgumentType(
        kind,
        isLlvmConstant && kind == Plain.SIMPLE_TYPE
            ? "SimpleValueType"
            : isLlvmConstant || isExact ? kind.toString() : "");
  }

  /** The same for all spellings of one type, without its {@code const} and {@code &}. */
  static String identity(DeclaredType type) {
    ExprKind kind = type.kind();
    if (kind instanceof ExprKind.Sequence) {
      return type.name() + kind;
    }
    boolean standsForSeveral =
        kind == Plain.OPAQUE
            || kind == Plain.SIMPLE_TYPE
            || kind == Plain.STRING
            || kind instanceof ExprKind.Struct;
    return standsForSeveral ? type.name() + (kind == Plain.STRING ? " text" : "") : kind.toString();
  }

  /** A {@code char} and a {@code signed char} have one kind, and so cannot be told apart. */
  boolean isExactly(DeclaredType parameter) {
    return !identity.isEmpty()
        && identity.equals(identity(parameter))
        && !kind.equals(new CppInt(Byte.SIZE, true, true));
  }

  /**
   * True when in doubt. But a single value does not convert to a list here, since C++ would prefer
   * any other overload.
   */
  boolean mayConvertTo(DeclaredType parameter) {
    return mayConvert(kind, parameter.kind());
  }

  private boolean mayConvert(ExprKind from, ExprKind to) {
    if (!from.isValue() || !to.isValue() || from.equals(to)) {
      return true;
    } else if (to instanceof CppInt enumeration && !enumeration.name().isEmpty()) {
      return from instanceof CppInt type
          && (!type.known() || type.name().equals(enumeration.name()));
    } else if (to instanceof CppInt || to == Plain.BIT) {
      return from instanceof CppInt
          || from == Plain.BIT
          || (from.isEnumeration() && !identity.equals(MVT_CLASS))
          || (from == Plain.STRING && to == Plain.BIT);
    } else if (to instanceof ExprKind.Sequence list && from instanceof ExprKind.Sequence items) {
      return mayConvert(items.element(), list.element());
    } else if (to instanceof ExprKind.Struct || to instanceof ExprKind.Sequence) {
      return from instanceof ExprKind.Struct || from instanceof ExprKind.Sequence;
    }
    return (to == Plain.ANY_TYPE && from == Plain.SIMPLE_TYPE)
        || (to == Plain.STRING && from instanceof CppInt);
  }
}
