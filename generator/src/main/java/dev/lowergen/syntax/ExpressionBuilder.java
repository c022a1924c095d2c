package dev.lowergen.syntax;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.LtdBaseVisitor;
import dev.lowergen.grammar.LtdParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Builds expressions from ANTLR's tree. */
final class ExpressionBuilder extends LtdBaseVisitor<Expr> {
  private static final Pattern ESCAPE = Pattern.compile("\\\\(.)");

  private final Source source;
  private final Diagnostics diagnostics;
  private int depth;

  ExpressionBuilder(Source source, Diagnostics diagnostics) {
    this.source = source;
    this.diagnostics = diagnostics;
  }

  /** The parser reads {@code a + b + ...} in a loop, so its depth shows only here. */
  Expr one(ParserRuleContext tree) {
    if (++depth > Limit.NESTING.value()) {
      throw new OverLimit(Limit.NESTING, span(tree));
    }
    Expr expr = tree.accept(this);
    depth--;
    return expr;
  }

  List<Expr> all(LtdParser.@Nullable ExpressionsContext tree) {
    return tree == null ? List.of() : all(tree.expression());
  }

  private List<Expr> all(List<? extends ParserRuleContext> trees) {
    List<Expr> all = new ArrayList<>();
    for (ParserRuleContext tree : trees) {
      all.add(one(tree));
    }
    return List.copyOf(all);
  }

  Expr.Text text(TerminalNode string) {
    Span span = Spans.of(source, string.getSymbol());
    String quoted = string.getText();
    String value =
        ESCAPE
            .matcher(quoted.substring(1, quoted.length() - 1))
            .replaceAll(escape -> Matcher.quoteReplacement(unescape(escape.group(1), span)));
    OverLimit.require(Limit.LENGTH, value.length(), span);
    return new Expr.Text(span, value);
  }

  private String unescape(String letter, Span string) {
    return switch (letter) {
      case "n" -> "\n";
      case "t" -> "\t";
      case "\\", "\"", "'" -> letter;
      default -> {
        diagnostics.report(
            Code.SYNTAX, string, "'\\" + letter + "' is no escape; write '\\\\', or '/' in a path");
        yield "\\" + letter;
      }
    };
  }

  @Override
  public Expr visitString(LtdParser.StringContext tree) {
    return text(tree.STRING());
  }

  @Override
  public Expr visitInt(LtdParser.IntContext tree) {
    return number(tree.INT());
  }

  Expr.Int number(TerminalNode node) {
    Span span = Spans.of(source, node.getSymbol());
    String digits = node.getText().toLowerCase(Locale.ROOT).replaceAll("[ul]+$", "");
    int radix = digits.startsWith("0x") ? 16 : digits.startsWith("0b") ? 2 : 10;
    try {
      return new Expr.Int(span, Long.parseLong(digits.substring(radix == 10 ? 0 : 2), radix));
    } catch (NumberFormatException e) {
      diagnostics.report(Code.BAD_VALUE, span, "this number does not fit in 64 bits");
      return new Expr.Int(span, 0);
    }
  }

  @Override
  public Expr visitReference(LtdParser.ReferenceContext tree) {
    Expr.Name name = name(tree.name());
    return tree.getChildCount() == 1
        ? name
        : new Expr.Call(span(tree), name, all(tree.expressions()));
  }

  Expr.Name name(LtdParser.NameContext tree) {
    String whole = tree.getText();
    int cut = whole.lastIndexOf("::");
    Span span = span(tree);
    return new Expr.Name(
        span,
        Spans.name(whole.substring(0, Math.max(0, cut)), span),
        Spans.name(whole.substring(cut < 0 ? 0 : cut + 2), span));
  }

  @Override
  public Expr visitVariable(LtdParser.VariableContext tree) {
    return variable(tree.VARIABLE());
  }

  Expr.Variable variable(TerminalNode node) {
    Identifier word = Spans.identifier(source, node);
    return new Expr.Variable(word.span(), word.text().substring(1));
  }

  @Override
  public Expr visitSimple(LtdParser.SimpleContext tree) {
    return tree.operand().accept(this);
  }

  @Override
  public Expr visitParenthesized(LtdParser.ParenthesizedContext tree) {
    return one(tree.expression());
  }

  @Override
  public Expr visitList(LtdParser.ListContext tree) {
    return new Expr.ListOf(span(tree), all(tree.expressions()));
  }

  @Override
  public Expr visitQuery(LtdParser.QueryContext tree) {
    List<Expr> children = new ArrayList<>(List.of(one(tree.operand())));
    children.addAll(all(tree.expressions()));
    return new Expr.Query(span(tree), Spans.identifier(source, tree.ID()), children);
  }

  @Override
  public Expr visitBang(LtdParser.BangContext tree) {
    String operator = tree.BANG().getText().replace("(", "").strip();
    return new Expr.Operation(span(tree), operator, all(tree.expressions()));
  }

  @Override
  public Expr visitCast(LtdParser.CastContext tree) {
    return operation(
        tree, "!cast<" + Spans.identifier(source, tree.ID()) + ">", List.of(tree.expression()));
  }

  @Override
  public Expr visitCond(LtdParser.CondContext tree) {
    return operation(
        tree, "!cond", tree.choice().stream().flatMap(c -> c.expression().stream()).toList());
  }

  @Override
  public Expr visitIndex(LtdParser.IndexContext tree) {
    return operation(tree, "[]", List.of(tree.operand(), tree.expression()));
  }

  @Override
  public Expr visitUnary(LtdParser.UnaryContext tree) {
    return operation(tree, tree.op.getText(), List.of(tree.operand()));
  }

  @Override
  public Expr visitArithmetic(LtdParser.ArithmeticContext tree) {
    return operation(tree, tree.op.getText(), tree.operand());
  }

  @Override
  public Expr visitLogic(LtdParser.LogicContext tree) {
    return operation(tree, tree.op.getText(), tree.expression());
  }

  @Override
  public Expr visitConditional(LtdParser.ConditionalContext tree) {
    return operation(tree, "!if", tree.expression());
  }

  private Expr operation(
      ParserRuleContext tree, String operator, List<? extends ParserRuleContext> operands) {
    return new Expr.Operation(span(tree), operator, all(operands));
  }

  private Span span(ParserRuleContext tree) {
    return Spans.of(source, tree);
  }
}
