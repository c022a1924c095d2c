package dev.lowergen.importer.cpp.outline;

import dev.lowergen.grammar.CppParser;
import dev.lowergen.grammar.CppParser.ParameterContext;
import dev.lowergen.grammar.CppParser.VariableContext;
import dev.lowergen.grammar.CppParser.WholeBodyContext;
import dev.lowergen.grammar.CppParser.WholeDeclarationContext;
import dev.lowergen.grammar.CppParser.WholeExpressionContext;
import dev.lowergen.grammar.CppParser.WholeParametersContext;
import dev.lowergen.grammar.CppParser.WholeTypeContext;
import dev.lowergen.importer.cpp.parse.PieceParser;
import dev.lowergen.importer.cpp.tokens.CppToken;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.tree.ParseTree;

/** Something that a file declares outside any function. Its parts are parsed when first needed. */
public sealed interface Entity {
  CppToken name();

  /** The namespaces and classes around it, outermost first, without {@code llvm}. */
  List<String> scope();

  default String owner() {
    return scope().isEmpty() ? "" : scope().get(scope().size() - 1);
  }

  /** A piece of a file, and its tree if it has one. */
  final class Piece<T extends ParseTree> {
    public final List<CppToken> tokens;
    private final Function<CppParser, T> rule;
    private final PieceParser parser;
    private boolean parsed;
    private Optional<T> tree = Optional.empty();

    Piece(List<CppToken> tokens, Function<CppParser, T> rule, PieceParser parser) {
      this.tokens = tokens;
      this.rule = rule;
      this.parser = parser;
    }

    /**
     * Parses on the first call. Every call counts as work, since the caller goes on to walk the
     * tree.
     */
    public Optional<T> tree() {
      parser.counter.countSteps(tokens.size());
      if (!parsed) {
        tree = parser.parse(tokens, rule);
        parsed = true;
      }
      return tree;
    }
  }

  /**
   * A function's declaration or definition.
   *
   * @param specifiers such words as {@code static} before its name and {@code const} after it
   */
  record Procedure(
      CppToken name,
      List<String> scope,
      List<String> comments,
      Set<String> specifiers,
      Piece<WholeTypeContext> result,
      Piece<WholeParametersContext> signature,
      Piece<WholeBodyContext> body)
      implements Entity {
    public boolean isConstructor() {
      return name.is(owner());
    }

    /** Whether it is a method that cannot change its object. */
    public boolean isConst() {
      return specifiers.contains("const");
    }

    public boolean isDefinition() {
      return !body.tokens.isEmpty();
    }

    public Optional<List<ParameterContext>> parameters() {
      return signature
          .tree()
          .map(tree -> tree.parameters().parameter())
          .map(list -> list.size() == 1 && list.get(0).getText().equals("void") ? List.of() : list);
    }
  }

  /** An overloaded operator, which is never translated. Its name is the word {@code operator}. */
  record Operator(CppToken name, List<String> scope, String symbol, Set<String> parameterWords)
      implements Entity {}

  /** A variable or a data member. The declaration may declare others too. */
  record Variable(CppToken name, List<String> scope, Piece<WholeDeclarationContext> declaration)
      implements Entity {
    public Optional<VariableContext> declarator() {
      return declaration.tree().stream()
          .flatMap(tree -> tree.declaration().variable().stream())
          .filter(v -> name.is(v.declarator().word.getText()))
          .findFirst();
    }
  }

  /**
   * The definition of a class or struct.
   *
   * @param members its data members, in the order of their declarations
   */
  record Structure(
      CppToken name,
      List<String> scope,
      List<String> bases,
      List<Variable> members,
      Piece<WholeTypeContext> definition)
      implements Entity {}

  /**
   * A name that {@code using} or {@code typedef} declares. It hides others, and is never followed.
   */
  record Alias(CppToken name, List<String> scope, boolean isReference) implements Entity {
    /** The alias that a statement declares, given without its semicolon. */
    public static Optional<Alias> of(List<CppToken> statement, List<String> scope) {
      int last = statement.size() - 1;
      int equals =
          IntStream.range(1, last).filter(i -> statement.get(i).is("=")).findFirst().orElse(-1);
      CppToken name = statement.get(equals > 0 ? equals - 1 : last);
      boolean isLibrarys =
          last == 3 && statement.get(0).is("using") && statement.get(1).isAny("llvm", "std");
      return name.isWord() && !isLibrarys
          ? Optional.of(
              new Alias(name, scope, statement.stream().anyMatch(token -> token.isAny("&", "&&"))))
          : Optional.empty();
    }
  }

  /**
   * An enumeration.
   *
   * @param underlying has no tokens if the declaration names no underlying type
   * @param isComplete false if a missing include or an undecided {@code #if} may add constants
   */
  record Enumeration(
      CppToken name,
      List<String> scope,
      boolean isScoped,
      Piece<WholeTypeContext> underlying,
      List<Enumerator> constants,
      boolean isComplete)
      implements Entity {}

  /**
   * A constant of an enumeration.
   *
   * @param scope ends with the enumeration's name, if it has one
   * @param value with no tokens, it is one more than the constant before
   * @param isCertain false after a missing include or an undecided {@code #if} in the enumeration
   */
  record Enumerator(
      CppToken name,
      List<String> scope,
      Supplier<Enumeration> enumeration,
      Piece<WholeExpressionContext> value,
      boolean isCertain)
      implements Entity {}
}
