package dev.lowergen.syntax;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.LtdLexer;
import dev.lowergen.grammar.LtdParser;
import dev.lowergen.syntax.Statement.Instance;
import dev.lowergen.syntax.Statement.Parameter;
import dev.lowergen.syntax.Statement.TypeSyntax;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.antlr.v4.runtime.BufferedTokenStream;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Builds statements from ANTLR's tree. One of its statements may give none or several. */
final class StatementBuilder extends RewriteBuilder {
  /** Gives the statements of an included file. */
  interface Includer {
    /** {@code depth} counts the grammar rules around the include. */
    List<Statement> include(Expr.Text name, int depth);
  }

  /** One place of C++, such as a macro's, may declare several names. */
  private record DeclaredName(String text, Span.Place place) {}

  private final BufferedTokenStream tokens;
  private final ErrorRecovery recovery;
  private final Includer includer;
  private final Function<Expr.Text, Optional<Source>> files;

  private final TreePruner pruner;

  StatementBuilder(
      Source source,
      BufferedTokenStream tokens,
      ErrorRecovery recovery,
      Includer includer,
      Function<Expr.Text, Optional<Source>> files,
      Diagnostics diagnostics) {
    super(source, diagnostics);
    this.files = files;
    this.tokens = tokens;
    this.recovery = recovery;
    this.includer = includer;
    this.pruner = new TreePruner(source, this::one);
  }

  /** Parses a whole file. */
  List<Statement> file(LtdParser parser) {
    parser.addParseListener(pruner);
    return all(parser.file().statement());
  }

  /** A file that is included twice runs its rules twice, and declares its names once. */
  private List<Statement> all(List<LtdParser.StatementContext> trees) {
    List<Statement> statements = new ArrayList<>();
    Set<DeclaredName> declared = new HashSet<>();
    for (LtdParser.StatementContext tree : trees) {
      for (Statement statement : one(tree)) {
        if (!(tree instanceof LtdParser.IncludeContext
                && statement instanceof Statement.Declaration d)
            || declared.add(new DeclaredName(d.name().text(), d.name().span().place()))) {
          statements.add(statement);
        }
      }
    }
    return List.copyOf(statements);
  }

  private List<Statement> one(LtdParser.StatementContext tree) {
    return pruner
        .take(tree)
        .orElseGet(() -> recovery.isBroken(tree) ? broken(tree) : tree.accept(this));
  }

  private List<Statement> broken(LtdParser.StatementContext tree) {
    int first = tree.getStart().getTokenIndex();
    List<String> words =
        tokens.getTokens().subList(first, first + tree.getSourceInterval().length()).stream()
            .filter(token -> token.getType() == LtdLexer.ID)
            .map(Token::getText)
            .distinct()
            .toList();
    return List.of(new Statement.Broken(span(tree), words));
  }

  /** The body of a loop or a choice is a scope already, so its braces add nothing. */
  private List<Statement> body(LtdParser.@Nullable StatementContext tree) {
    if (tree instanceof LtdParser.NestedContext nested && !recovery.isBroken(tree)) {
      return all(nested.block().statement());
    }
    return tree == null ? List.of() : one(tree);
  }

  @Override
  public List<Statement> visitInclude(LtdParser.IncludeContext tree) {
    return includer.include(expressions.text(tree.STRING()), tree.depth());
  }

  @Override
  public List<Statement> visitRelease(LtdParser.ReleaseContext tree) {
    if (tree.INT() != null) {
      return List.of(new Statement.BuiltInRelease(span(tree), expressions.number(tree.INT())));
    }
    return files.apply(expressions.text(tree.STRING())).stream()
        .<Statement>map(file -> new Statement.BaseFile(span(tree), file))
        .toList();
  }

  @Override
  public List<Statement> visitTypes(LtdParser.TypesContext tree) {
    List<Statement> types = new ArrayList<>();
    for (LtdParser.NewTypeContext each : tree.newType()) {
      if (each.ID(1) != null && !each.ID(1).getText().equals("opaque")) {
        diagnostics.report(Code.SYNTAX, word(each.ID(1)).span(), "expected 'opaque'");
      }
      types.add(
          new Statement.NewType(
              span(tree),
              word(each.ID(0)),
              Optional.ofNullable(each.INT()).map(expressions::number)));
    }
    return types;
  }

  @Override
  public List<Statement> visitRecord(LtdParser.RecordContext tree) {
    boolean isClass = tree.kind.getText().equals("class");
    if (!isClass && tree.parameters() != null) {
      diagnostics.report(Code.SYNTAX, span(tree.parameters()), "only a class has parameters");
    }
    return List.of(
        new Statement.RecordDef(
            span(tree),
            isClass,
            tree.IMPORTED() != null,
            word(tree.ID()),
            parameters(tree.parameters()),
            instances(tree.instances()),
            tree.block() == null ? List.of() : all(tree.block().statement())));
  }

  @Override
  public List<Statement> visitMulticlass(LtdParser.MulticlassContext tree) {
    List<Statement> body = all(tree.block().statement());
    return List.of(
        new Statement.Multiclass(span(tree), word(tree.ID()), parameters(tree.parameters()), body));
  }

  @Override
  public List<Statement> visitDefm(LtdParser.DefmContext tree) {
    return List.of(new Statement.Defm(span(tree), instances(tree.instances())));
  }

  @Override
  public List<Statement> visitDefvar(LtdParser.DefvarContext tree) {
    return List.of(new Statement.Defvar(span(tree), word(tree.ID()), value(tree.expression())));
  }

  @Override
  public List<Statement> visitLet(LtdParser.LetContext tree) {
    return List.of(new Statement.Let(span(tree), word(tree.ID()), value(tree.expression())));
  }

  @Override
  public List<Statement> visitOpcodes(LtdParser.OpcodesContext tree) {
    boolean isNode = tree.kind.getText().equals("node");
    return tree.ID().stream()
        .<Statement>map(name -> new Statement.NewOpcode(span(tree), word(name), isNode))
        .toList();
  }

  @Override
  public List<Statement> visitHandler(LtdParser.HandlerContext tree) {
    return List.of(new Statement.Handler(span(tree), word(tree.ID()), value(tree.expression())));
  }

  @Override
  public List<Statement> visitForeach(LtdParser.ForeachContext tree) {
    Expr items = value(tree.expression());
    return List.of(
        new Statement.Foreach(span(tree), word(tree.ID()), items, body(tree.statement())));
  }

  @Override
  public List<Statement> visitWhile(LtdParser.WhileContext tree) {
    List<Statement> steps = tree.assignment().stream().map(this::assignment).toList();
    return List.of(
        new Statement.While(span(tree), value(tree.expression()), body(tree.statement()), steps));
  }

  @Override
  public List<Statement> visitSwitch(LtdParser.SwitchContext tree) {
    List<Statement.Arm> arms = new ArrayList<>();
    for (LtdParser.ArmContext arm : tree.arm()) {
      Span word = Spans.of(source, arm.getStart());
      if (arm.ID() != null && !arm.ID().getText().equals("default")) {
        diagnostics.report(Code.SYNTAX, word, "expected 'case' or 'default'");
      } else if (arm.ID() != null && arms.stream().anyMatch(a -> a.labels().isEmpty())) {
        diagnostics.report(Code.DUPLICATE, word, "this switch has a default already");
      }
      arms.add(new Statement.Arm(word, expressions.all(arm.expressions()), all(arm.statement())));
    }
    return List.of(new Statement.Switch(span(tree), value(tree.expression()), arms));
  }

  @Override
  public List<Statement> visitLeave(LtdParser.LeaveContext tree) {
    boolean isBreak = tree.kind.getText().equals("break");
    return List.of(isBreak ? new Statement.Break(span(tree)) : new Statement.Continue(span(tree)));
  }

  @Override
  public List<Statement> visitReturn(LtdParser.ReturnContext tree) {
    return List.of(
        new Statement.Return(span(tree), Optional.ofNullable(tree.expression()).map(this::value)));
  }

  @Override
  public List<Statement> visitFunction(LtdParser.FunctionContext tree) {
    List<Statement> body = all(tree.block().statement());
    return List.of(
        new Statement.Function(
            span(tree), word(tree.ID()), parameters(tree.parameterList()), body));
  }

  @Override
  public List<Statement> visitVar(LtdParser.VarContext tree) {
    Optional<Expr> value = Optional.ofNullable(tree.expression()).map(this::value);
    return List.of(new Statement.Var(span(tree), word(tree.ID()), value));
  }

  @Override
  public List<Statement> visitAssign(LtdParser.AssignContext tree) {
    return List.of(assignment(tree.assignment()));
  }

  private Statement assignment(LtdParser.AssignmentContext tree) {
    return new Statement.Assign(span(tree), word(tree.ID()), value(tree.expression()));
  }

  @Override
  public List<Statement> visitUnfinished(LtdParser.UnfinishedContext tree) {
    return List.of(new Statement.Unfinished(span(tree), expressions.text(tree.STRING()).value()));
  }

  @Override
  public List<Statement> visitIf(LtdParser.IfContext tree) {
    Expr condition = value(tree.expression());
    return List.of(
        new Statement.If(span(tree), condition, body(tree.statement(0)), body(tree.statement(1))));
  }

  @Override
  public List<Statement> visitAssert(LtdParser.AssertContext tree) {
    return List.of(
        new Statement.Assert(span(tree), value(tree.expression(0)), value(tree.expression(1))));
  }

  @Override
  public List<Statement> visitNested(LtdParser.NestedContext tree) {
    return List.of(new Statement.Block(span(tree), all(tree.block().statement())));
  }

  @Override
  public List<Statement> visitRuleCall(LtdParser.RuleCallContext tree) {
    List<Expr> arguments = expressions.all(tree.expressions());
    return List.of(new Statement.Rule(span(tree), word(tree.ID()), arguments));
  }

  @Override
  public List<Statement> visitField(LtdParser.FieldContext tree) {
    Optional<Expr> value = Optional.ofNullable(tree.expression()).map(this::value);
    return List.of(new Statement.Field(span(tree), type(tree.type()), word(tree.ID()), value));
  }

  @Override
  public List<Statement> visitFeatures(LtdParser.FeaturesContext tree) {
    if (tree.ID() != null && !tree.ID().getText().equals("implies")) {
      diagnostics.report(Code.SYNTAX, word(tree.ID()).span(), "expected 'implies'");
    }
    List<Identifier> implied =
        tree.implied == null ? List.of() : tree.implied.ID().stream().map(this::word).toList();
    return tree.declared.ID().stream()
        .<Statement>map(name -> new Statement.Feature(span(tree), word(name), implied))
        .toList();
  }

  private List<Parameter> parameters(LtdParser.@Nullable ParametersContext tree) {
    return tree == null ? List.of() : parameters(tree.parameterList());
  }

  private List<Parameter> parameters(LtdParser.@Nullable ParameterListContext tree) {
    return tree == null
        ? List.of()
        : tree.parameter().stream()
            .map(
                p ->
                    new Parameter(
                        type(p.type()),
                        word(p.ID()),
                        Optional.ofNullable(p.operand()).map(this::value)))
            .toList();
  }

  private List<Instance> instances(LtdParser.@Nullable InstancesContext tree) {
    return tree == null
        ? List.of()
        : tree.instance().stream()
            .map(
                i ->
                    new Instance(
                        span(i), word(i.ID()), i.operand().stream().map(this::value).toList()))
            .toList();
  }

  private TypeSyntax type(LtdParser.TypeContext tree) {
    return new TypeSyntax(word(tree.ID()), Optional.ofNullable(tree.type()).map(this::type));
  }
}
