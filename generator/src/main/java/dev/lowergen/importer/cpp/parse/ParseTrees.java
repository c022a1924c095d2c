package dev.lowergen.importer.cpp.parse;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.BinaryContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.ExpressionsContext;
import dev.lowergen.grammar.CppParser.LambdaContext;
import dev.lowergen.grammar.CppParser.MemberContext;
import dev.lowergen.grammar.CppParser.MemberInitializerContext;
import dev.lowergen.grammar.CppParser.NameContext;
import dev.lowergen.grammar.CppParser.ParenthesizedContext;
import dev.lowergen.grammar.CppParser.QualifierContext;
import dev.lowergen.grammar.CppParser.ReferenceContext;
import dev.lowergen.grammar.CppParser.ThisContext;
import dev.lowergen.grammar.CppParser.UnaryContext;
import dev.lowergen.grammar.CppParser.VariableContext;
import dev.lowergen.importer.cpp.tokens.CppToken;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Small questions to parse trees. */
public final class ParseTrees {
  private ParseTrees() {}

  public static CppToken first(ParserRuleContext tree) {
    return token(tree.getStart());
  }

  public static CppToken last(ParserRuleContext tree) {
    return token(tree.getStop() == null ? tree.getStart() : tree.getStop());
  }

  public static CppToken token(TerminalNode node) {
    return token(node.getSymbol());
  }

  public static CppToken token(Token leaf) {
    return ((PieceParser.Leaf) leaf).token;
  }

  /** The number of tokens in a tree. */
  public static int length(ParserRuleContext tree) {
    Token last = tree.getStop() == null ? tree.getStart() : tree.getStop();
    return Math.max(0, last.getTokenIndex() + 1 - tree.getStart().getTokenIndex());
  }

  public static Span span(ParserRuleContext tree) {
    return span(first(tree), last(tree));
  }

  public static Span span(CppToken from, CppToken to) {
    Span first = from.span();
    Span last = to.span();
    return first.source() == last.source() && first.start() <= last.start()
        ? new Span(first.source(), first.start(), last.end())
        : first;
  }

  public static List<ExpressionContext> all(@Nullable ExpressionsContext tree) {
    return tree == null ? List.of() : tree.expression();
  }

  public static List<ExpressionContext> arguments(MemberInitializerContext tree) {
    return all(tree.braces() != null ? tree.braces().expressions() : tree.expressions());
  }

  /** What stands after a variable's {@code =}, or in its parentheses or braces. */
  public static List<ExpressionContext> arguments(VariableContext tree) {
    return tree.expression() != null
        ? List.of(tree.expression())
        : all(tree.braces() != null ? tree.braces().expressions() : tree.expressions());
  }

  /** The expression inside any parentheses. */
  public static ExpressionContext bare(ExpressionContext tree) {
    ExpressionContext inner = tree;
    while (inner instanceof ParenthesizedContext group && all(group.expressions()).size() == 1) {
      inner = group.expressions().expression(0);
    }
    return inner;
  }

  public static String operator(BinaryContext tree) {
    return tree.shift != null ? ">>" : tree.op.getText();
  }

  /** The last part of a name, without template arguments. */
  public static String word(NameContext name) {
    return name.part(name.part().size() - 1).ID().getText();
  }

  /** The parts before the last, without a leading {@code llvm}. */
  public static List<String> qualifiers(NameContext name) {
    return name.part().subList(0, name.part().size() - 1).stream()
        .map(part -> part.ID().getText())
        .dropWhile("llvm"::equals)
        .toList();
  }

  /** Whether a name starts outside all classes, as {@code ::x} and {@code llvm::x} do. */
  public static boolean isRooted(NameContext name) {
    return name.global != null || (name.part().size() > 1 && first(name).is("llvm"));
  }

  /** The name that an expression is, if it is only that, or a member of {@code this}. */
  public static Optional<NameContext> name(ExpressionContext tree) {
    ExpressionContext bare = bare(tree);
    if (bare instanceof MemberContext member && isThis(member.expression())) {
      return Optional.of(member.name());
    }
    return bare instanceof ReferenceContext named ? Optional.of(named.name()) : Optional.empty();
  }

  private static boolean isThis(ExpressionContext tree) {
    ExpressionContext bare = bare(tree);
    return bare instanceof ThisContext
        || (bare instanceof UnaryContext unary
            && unary.op.getText().equals("*")
            && unary.expression() instanceof ThisContext);
  }

  /** The outermost nodes of a class below a tree, outside any lambda in it. */
  public static <T> List<T> find(ParseTree tree, Class<T> wanted) {
    List<T> found = new ArrayList<>();
    Deque<ParseTree> pending = new ArrayDeque<>(List.of(tree));
    while (!pending.isEmpty()) {
      ParseTree node = pending.pop();
      boolean isRoot = node.equals(tree);
      if (!isRoot && wanted.isInstance(node)) {
        found.add(wanted.cast(node));
      } else if (isRoot || !(node instanceof LambdaContext)) {
        for (int i = node.getChildCount() - 1; i >= 0; i--) {
          pending.push(node.getChild(i));
        }
      }
    }
    return found;
  }

  public static boolean has(List<QualifierContext> qualifiers, String... words) {
    return qualifiers.stream().anyMatch(qualifier -> first(qualifier).isAny(words));
  }
}
