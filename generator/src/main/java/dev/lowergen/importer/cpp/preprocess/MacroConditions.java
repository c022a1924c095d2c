package dev.lowergen.importer.cpp.preprocess;

import dev.lowergen.grammar.CppLexer;
import dev.lowergen.grammar.CppParser;
import dev.lowergen.grammar.CppParser.BinaryContext;
import dev.lowergen.grammar.CppParser.ChoiceContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.LiteralContext;
import dev.lowergen.grammar.CppParser.UnaryContext;
import dev.lowergen.importer.cpp.parse.ConstantOperators;
import dev.lowergen.importer.cpp.parse.IntegerLiteral;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import dev.lowergen.importer.cpp.parse.PieceParser;
import dev.lowergen.importer.cpp.tokens.CppToken;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Decides the conditions of {@code #if}, where the macros in sight allow that. */
public final class MacroConditions {
  /** Goes before a macro's name, in the token that asks whether it is defined. */
  public static final String DEFINED = "defined_";

  private MacroConditions() {}

  /**
   * Expands a condition. Each use of an unknown macro becomes an {@code UNKNOWN_MACRO} token.
   *
   * @param isFound whether there is a header with this name, in its quotes or angle brackets
   */
  static List<CppToken> expand(
      List<CppToken> line, MacroExpander expander, Predicate<String> isFound) {
    Macros macros = expander.macros();
    List<CppToken> tokens = new ArrayList<>();
    for (int i = 0; i < line.size(); i++) {
      boolean parenthesized = i + 3 < line.size() && line.get(i + 1).is("(");
      if (line.get(i).is("defined") && i + 1 < line.size()) {
        tokens.add(isDefined(line.get(i + (parenthesized ? 2 : 1)), macros));
        i += parenthesized ? 3 : 1;
      } else {
        tokens.add(line.get(i));
      }
    }
    return answerHasInclude(expander.expand(tokens), expander, isFound).stream()
        .map(token -> operand(token, macros))
        .toList();
  }

  /**
   * Replaces {@code __has_include} by 1 if the header is found. If not, it stays undecided, since
   * the build may know more folders.
   */
  private static List<CppToken> answerHasInclude(
      List<CppToken> tokens, MacroExpander expander, Predicate<String> isFound) {
    List<CppToken> answered = new ArrayList<>();
    int call = -1;
    for (CppToken token : tokens) {
      call = token.is("__has_include") ? answered.size() : call;
      answered.add(token);
      if (token.is(")") && call >= 0) {
        List<CppToken> question = answered.subList(call, answered.size());
        if (question.size() > 3
            && isFound.test(expander.spell(question.subList(2, question.size() - 1)))) {
          question.clear();
          answered.add(new CppToken(CppLexer.NUMBER, "1", token.span()));
        }
        call = -1;
      }
    }
    return answered;
  }

  /** The preprocessor computes in 64 bits, and takes a name that is no macro's for 0. */
  private static CppToken operand(CppToken token, Macros macros) {
    if (token.getType() == CppLexer.NUMBER) {
      return new CppToken(CppLexer.NUMBER, token.getText() + "L", token.span());
    } else if (token.getType() != CppLexer.ID && token.getType() != CppParser.DOUBTFUL_MACRO) {
      return token;
    }
    return macros.state(token.getText()) == Macros.Definedness.UNKNOWN
        ? token.withType(CppParser.UNKNOWN_MACRO)
        : new CppToken(CppLexer.NUMBER, "0L", token.span());
  }

  static CppToken isDefined(CppToken name, Macros macros) {
    Macros.Definedness state =
        Macros.isPredefined(name.getText())
            ? Macros.Definedness.DEFINED
            : macros.state(name.getText());
    return switch (state) {
      case DEFINED -> new CppToken(CppLexer.NUMBER, "1", name.span());
      case UNDEFINED -> new CppToken(CppLexer.NUMBER, "0", name.span());
      case UNKNOWN -> new CppToken(CppParser.UNKNOWN_MACRO, DEFINED + name.getText(), name.span());
    };
  }

  static Optional<Boolean> decide(List<CppToken> expanded, PieceParser parser) {
    return parser
        .parse(expanded, CppParser::wholeExpression)
        .flatMap(tree -> value(tree.expression()))
        .map(value -> value != 0);
  }

  /** Negative values are left undecided, since their meaning depends on signedness. */
  private static Optional<Long> value(ExpressionContext tree) {
    ExpressionContext bare = ParseTrees.bare(tree);
    if (bare instanceof LiteralContext literal) {
      return literal.getText().equals("true") || literal.getText().equals("false")
          ? Optional.of(bit(literal.getText().equals("true")))
          : IntegerLiteral.parse(literal.getText()).map(IntegerLiteral::value);
    } else if (bare instanceof UnaryContext unary && unary.op.getText().equals("!")) {
      return value(unary.expression()).map(value -> bit(value == 0));
    } else if (bare instanceof ChoiceContext choice) {
      return value(choice.expression(0))
          .flatMap(test -> value(choice.expression(test != 0 ? 1 : 2)));
    } else if (bare instanceof BinaryContext binary) {
      String operator = ParseTrees.operator(binary);
      Optional<Long> left = value(binary.expression(0));
      Optional<Long> right = value(binary.expression(1));
      boolean isOr = operator.equals("||");
      if ((isOr || operator.equals("&&"))
          && Stream.of(left, right).flatMap(Optional::stream).anyMatch(v -> (v != 0) == isOr)) {
        return Optional.of(bit(isOr));
      }
      return left.flatMap(a -> right.flatMap(b -> ConstantOperators.compute(operator, a, b)))
          .filter(value -> value >= 0);
    }
    return Optional.empty();
  }

  private static long bit(boolean value) {
    return value ? 1 : 0;
  }
}
