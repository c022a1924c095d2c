package dev.lowergen.eval.drafts;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Spelling;
import dev.lowergen.eval.names.LlvmNames;
import dev.lowergen.eval.names.NameErrors;
import dev.lowergen.eval.names.Scope;
import dev.lowergen.eval.state.Abandoned;
import dev.lowergen.eval.state.Evaluation;
import dev.lowergen.model.Kind;
import dev.lowergen.model.Value;
import dev.lowergen.model.rewrite.JavaMethod;
import dev.lowergen.model.rewrite.Restriction;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.rewrite.Instruction;
import dev.lowergen.syntax.Expr;
import dev.lowergen.syntax.Identifier;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The names that patterns use. Those that a def declares for them are known to its end. */
final class RuleNames {
  private static final Map<String, Restriction> LEAVES =
      Map.of(
          "imm",
          Restriction.CONSTANT,
          "symbol",
          Restriction.of(Instruction.Kind.SYMBOL),
          "slot",
          Restriction.of(Instruction.Kind.SLOT),
          "bb",
          Restriction.of(Instruction.Kind.BLOCK));

  /** TableGen's short names. */
  private static final Map<String, Opcode> SHORT =
      Map.of(
          "sext",
          ISD.SIGN_EXTEND,
          "zext",
          ISD.ZERO_EXTEND,
          "anyext",
          ISD.ANY_EXTEND,
          "trunc",
          ISD.TRUNCATE,
          "sext_inreg",
          ISD.SIGN_EXTEND_INREG);

  final DeclaredNames<Restriction> immediates;
  final DeclaredNames<Instruction> instructions;
  final Map<String, JavaMethod> methods = new LinkedHashMap<>();

  private final Evaluation evaluation;
  private final DeclaredNames<Identifier> declared;
  private final Map<String, Object> operators = new LinkedHashMap<>();

  RuleNames(Evaluation evaluation) {
    this.evaluation = evaluation;
    this.immediates = new DeclaredNames<>(evaluation.branching());
    this.instructions = new DeclaredNames<>(evaluation.branching());
    this.declared = new DeclaredNames<>(evaluation.branching());
    LEAVES.forEach(immediates::put);
  }

  void declare(Identifier name) {
    if (LEAVES.containsKey(name.text())) {
      throw evaluation.mistake(Code.DUPLICATE, name.span(), "the name " + name + " is taken");
    }
    Optional<Identifier> first = declared.get(name.text());
    if (first.isPresent()) {
      throw evaluation.mistake(NameErrors.duplicate(name, first.get()));
    }
    declared.put(name.text(), name);
  }

  /**
   * What a name means at the start of a node: an {@link Opcode}, a {@link CondCode}, a {@link
   * LoadExtType}, a {@link JavaMethod}, or an {@link EVT}.
   */
  Object operator(Expr.Name name, Scope scope, boolean prefersInstructions) {
    Object held = heldBy(name, scope).orElse(name.word());
    if (held instanceof Opcode
        || held instanceof CondCode
        || held instanceof LoadExtType
        || held instanceof EVT) {
      return held;
    }
    String word = held instanceof String text ? text : name.word();
    return (prefersInstructions ? instruction(word) : Optional.empty())
        .or(() -> Optional.ofNullable(methods.get(word)).filter(method -> !method.isPredicate()))
        .or(() -> builtIn(word))
        .or(() -> instruction(word))
        .or(() -> type(name))
        .or(
            () ->
                heldBy(new Expr.Name(name.span(), "", word.toUpperCase(Locale.ROOT)), scope)
                    .filter(Opcode.class::isInstance))
        .orElseThrow(() -> unknownOperator(name, word, held, scope));
  }

  /**
   * What a name means before a variable: a {@link Restriction}, an {@link EVT}, or the name of a
   * register class.
   */
  Object restriction(Expr.Name name, Scope scope) {
    Object held = heldBy(name, scope).orElse(name.word());
    String word = held instanceof String text ? text : name.word();
    return held instanceof EVT
        ? held
        : immediates.get(word).map(Object.class::cast).or(() -> type(name)).orElse(word);
  }

  /** An opcode, a condition code or an extension of LLVM's, in either case. */
  Optional<Object> builtIn(String word) {
    if (operators.isEmpty()) {
      Stream.of(
              evaluation.release().opcodes(),
              List.of(CondCode.values()),
              List.of(LoadExtType.values()))
          .flatMap(List::stream)
          .forEach(one -> operators.put(one.toString().toLowerCase(Locale.ROOT), one));
      operators.putAll(SHORT);
    }
    return Optional.ofNullable(operators.get(word.toLowerCase(Locale.ROOT)));
  }

  private Optional<Object> instruction(String name) {
    return instructions.get(name).map(Object.class::cast);
  }

  private Optional<Object> type(Expr.Name name) {
    return LlvmNames.find(name, evaluation.release())
        .flatMap(Kind.ANY_TYPE::from)
        .or(() -> EVT.parse(name.word()))
        .map(Object.class::cast);
  }

  private Optional<Object> heldBy(Expr.Name name, Scope scope) {
    return scope
        .find(name.word())
        .filter(binding -> LlvmNames.mayBeDeclaredOpcode(name))
        .map(binding -> binding.use(name.span(), evaluation))
        .flatMap(
            value ->
                value instanceof Value.Atom atom ? Optional.of(atom.content()) : Optional.empty());
  }

  private Abandoned unknownOperator(Expr.Name name, String word, Object held, Scope scope) {
    List<String> known =
        Stream.of(
                instructions.all().keySet(),
                methods.keySet(),
                operators.keySet(),
                scope.valueNames())
            .flatMap(Collection::stream)
            .toList();
    return evaluation.mistake(
        Code.UNKNOWN_NAME,
        name.span(),
        held instanceof Long
            ? "a parenthesis in a pattern starts a node, but "
                + name
                + " is a number; write the constant without one"
            : Spelling.unknown("opcode", word, known));
  }
}
