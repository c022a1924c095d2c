package dev.lowergen.syntax;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.LtdBaseVisitor;
import dev.lowergen.grammar.LtdParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Builds the statements about rewrite rules from ANTLR's tree. */
class RewriteBuilder extends LtdBaseVisitor<List<Statement>> {
  final Source source;
  final ExpressionBuilder expressions;
  final Diagnostics diagnostics;

  RewriteBuilder(Source source, Diagnostics diagnostics) {
    this.source = source;
    this.expressions = new ExpressionBuilder(source, diagnostics);
    this.diagnostics = diagnostics;
  }

  @Override
  public List<Statement> visitRewrite(LtdParser.RewriteContext tree) {
    return List.of(
        statement(
            tree,
            new RewriteSyntax.Rule(
                word(tree.ID()),
                pattern(tree.pattern(0)),
                pattern(tree.pattern(1)),
                Optional.ofNullable(tree.operand()).map(this::value),
                Optional.ofNullable(tree.expression()).map(this::value))));
  }

  @Override
  public List<Statement> visitNode(LtdParser.NodeContext tree) {
    Identifier name = word(tree.ID());
    return List.of(
        new Statement.NewOpcode(span(tree), name, true),
        statement(
            tree,
            new RewriteSyntax.NodeMeaning(
                name, patterns(tree.patterns()), pattern(tree.pattern()))));
  }

  @Override
  public List<Statement> visitInstruction(LtdParser.InstructionContext tree) {
    return List.of(
        statement(
            tree,
            new RewriteSyntax.Instruction(
                tree.OPERAND() != null,
                pasted(tree.pasted()),
                patterns(tree.patterns()),
                pattern(tree.pattern()),
                value(tree.operand()))));
  }

  @Override
  public List<Statement> visitImmediate(LtdParser.ImmediateContext tree) {
    if (value(tree.operand()) instanceof Expr.Operation range && range.operator().equals("...")) {
      return List.of(
          statement(
              tree,
              new RewriteSyntax.Immediate(
                  pasted(tree.pasted()), range.children().get(0), range.children().get(1))));
    }
    diagnostics.report(Code.SYNTAX, span(tree.operand()), "expected a range, such as -128...127");
    return List.of();
  }

  @Override
  public List<Statement> visitRegisters(LtdParser.RegistersContext tree) {
    return List.of(
        statement(tree, new RewriteSyntax.Registers(word(tree.ID()), value(tree.expression()))));
  }

  @Override
  public List<Statement> visitMethod(LtdParser.MethodContext tree) {
    List<Expr.Variable> parameters = tree.VARIABLE().stream().map(expressions::variable).toList();
    return List.of(
        statement(
            tree, new RewriteSyntax.Method(tree.PREDICATE() != null, word(tree.ID()), parameters)));
  }

  private Statement statement(ParserRuleContext tree, RewriteSyntax content) {
    return new Statement.Rewrite(span(tree), content);
  }

  private RewriteSyntax.Pasted pasted(LtdParser.PastedContext tree) {
    List<Expr> parts = new ArrayList<>();
    for (int i = 0; i < tree.getChildCount(); i += 2) {
      TerminalNode part = (TerminalNode) tree.getChild(i);
      parts.add(
          switch (part.getSymbol().getType()) {
            case LtdParser.STRING -> expressions.text(part);
            case LtdParser.INT -> expressions.number(part);
            default -> new Expr.Name(word(part).span(), "", word(part).text());
          });
    }
    return new RewriteSyntax.Pasted(span(tree), parts);
  }

  private List<PatternSyntax> patterns(LtdParser.@Nullable PatternsContext tree) {
    return tree == null ? List.of() : tree.pattern().stream().map(this::pattern).toList();
  }

  private PatternSyntax pattern(LtdParser.PatternContext tree) {
    if (tree instanceof LtdParser.NodePatternContext node) {
      return new PatternSyntax.Node(
          span(tree),
          expressions.name(node.name()),
          patterns(node.patterns()),
          Optional.ofNullable(node.INT()).map(expressions::number),
          Optional.ofNullable(node.VARIABLE()).map(expressions::variable));
    } else if (tree instanceof LtdParser.ValuesPatternContext list) {
      return new PatternSyntax.Values(span(tree), patterns(list.patterns()));
    } else if (tree instanceof LtdParser.TypedPatternContext typed) {
      return new PatternSyntax.Typed(
          span(tree), expressions.name(typed.name()), expressions.variable(typed.VARIABLE()));
    }
    return new PatternSyntax.Leaf(
        span(tree), value(((LtdParser.LeafPatternContext) tree).operand()));
  }

  final Expr value(ParserRuleContext tree) {
    return expressions.one(tree);
  }

  final Identifier word(TerminalNode node) {
    return Spans.identifier(source, node);
  }

  final Span span(ParserRuleContext tree) {
    return Spans.of(source, tree);
  }
}
