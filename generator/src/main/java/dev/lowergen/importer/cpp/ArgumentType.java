package dev.lowergen.importer.cpp;

import dev.lowergen.grammar.CppParser.CallContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.ListContext;
import dev.lowergen.importer.cpp.Sort.Int;
import dev.lowergen.importer.cpp.Sort.Plain;
import java.util.Optional;

/**
 * The type that an argument has in C++, as far as it is known. A term's sort says less: {@code
 * MVT::i8}, an {@code MVT} and an {@code unsigned} that holds one are all value types to a spec,
 * but each may call another overload.
 *
 * @param identity as {@link #identity} spells it, or nothing if it is not known
 */
record ArgumentType(Sort sort, String identity) {
  private static final String MVT_CLASS = "MVT";

  /** Translates the argument once more, so the site should be one whose steps are dropped. */
  static ArgumentType of(Arguments.Argument argument, Site trial) {
    if (argument.tree().isEmpty()) {
      return new ArgumentType(argument.term().apply(Plain.AUTO).sort(), "");
    }
    ExpressionContext tree = Trees.bare(argument.tree().get());
    Term term = trial.expressions().term(tree);
    Sort sort = term.sort();
    Optional<Variable> variable = Trees.name(tree).flatMap(new Names(trial)::variable);
    String callee =
        tree instanceof CallContext call
            ? Trees.name(call.expression()).map(Trees::word).orElse("")
            : "";
    Optional<Types.Declared> declared =
        variable
            .map(Variable::symbol)
            .or(
                () ->
                    term.callees()
                        .map(each -> each.symbol)
                        .filter(
                            each -> term.text().startsWith(each.name + "(") && !callee.isEmpty())
                        .findFirst())
            .map(symbol -> symbol.type)
            .filter(type -> type.sort().isValue());
    if (declared.isPresent()) {
      return new ArgumentType(declared.get().sort(), identity(declared.get()));
    } else if (callee.equals(MVT_CLASS)) {
      return new ArgumentType(sort, MVT_CLASS);
    } else if (tree instanceof ListContext list
        && Trees.all(list.braces().expressions()).size() < 2) {
      // Such braces make a single value as well as a list.
      return new ArgumentType(Plain.OPAQUE, "");
    }
    boolean isLlvmConstant =
        sort.isEnumeration() && Trees.name(tree).isPresent() && variable.isEmpty();
    boolean isExact = sort == Plain.BIT || (sort instanceof Int type && type.known());
    return new ArgumentType(
        sort,
        isLlvmConstant && sort == Plain.SIMPLE_TYPE
            ? "SimpleValueType"
            : isLlvmConstant || isExact ? sort.toString() : "");
  }

  /** The same for all spellings of one type, without its {@code const} and {@code &}. */
  static String identity(Types.Declared type) {
    Sort sort = type.sort();
    if (sort instanceof Sort.ListOf) {
      return type.name() + sort;
    }
    boolean standsForSeveral =
        sort == Plain.OPAQUE
            || sort == Plain.SIMPLE_TYPE
            || sort == Plain.STRING
            || sort instanceof Sort.Row;
    return standsForSeveral ? type.name() + (sort == Plain.STRING ? " text" : "") : sort.toString();
  }

  /** A {@code char} and a {@code signed char} have one sort, and so cannot be told apart. */
  boolean isExactly(Types.Declared parameter) {
    return !identity.isEmpty()
        && identity.equals(identity(parameter))
        && !sort.equals(new Int(Byte.SIZE, true, true));
  }

  /**
   * Errs toward yes. A single value does not count as a list, since any other overload beats that.
   */
  boolean mayConvertTo(Types.Declared parameter) {
    return mayConvert(sort, parameter.sort());
  }

  private boolean mayConvert(Sort from, Sort to) {
    if (!from.isValue() || !to.isValue() || from.equals(to)) {
      return true;
    } else if (to instanceof Int enumeration && !enumeration.name().isEmpty()) {
      return from instanceof Int type && (!type.known() || type.name().equals(enumeration.name()));
    } else if (to instanceof Int || to == Plain.BIT) {
      return from instanceof Int
          || from == Plain.BIT
          || (from.isEnumeration() && !identity.equals(MVT_CLASS))
          || (from == Plain.STRING && to == Plain.BIT);
    } else if (to instanceof Sort.ListOf list && from instanceof Sort.ListOf items) {
      return mayConvert(items.element(), list.element());
    } else if (to instanceof Sort.Row || to instanceof Sort.ListOf) {
      return from instanceof Sort.Row || from instanceof Sort.ListOf;
    }
    return (to == Plain.ANY_TYPE && from == Plain.SIMPLE_TYPE)
        || (to == Plain.STRING && from instanceof Int);
  }
}
