package dev.lowergen.importer.cpp.translate.scope;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.BlockContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.LambdaContext;
import dev.lowergen.importer.cpp.draft.Dependency.Problem;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.draft.SpecRoutine;
import dev.lowergen.importer.cpp.draft.SpecStmt;
import dev.lowergen.importer.cpp.draft.SpecSymbol;
import dev.lowergen.importer.cpp.outline.Entity;
import dev.lowergen.importer.cpp.outline.NameLookup;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A block of C++ that is being translated: the names in sight, and the statements so far. */
public final class CppScope {
  /**
   * Translates the parts of whatever is being translated. C++ is recursive: a call has expressions
   * for arguments, and runs statements. All that recursion goes through here, so that the class for
   * calls need not know those for expressions and statements.
   */
  public interface Translator {
    SpecExpr expression(CppScope scope, ExpressionContext tree, ExprKind hint);

    void block(CppScope scope, BlockContext tree);

    void functionBody(CppScope scope, Entity.Procedure definition);
  }

  public final TranslationPass pass;
  public final EnclosingFunction enclosing;
  public final SpecRoutine routine;
  public final List<SpecStmt> stmts;
  public final Map<String, CppVariable> names = new HashMap<>();
  private final Translator translator;

  /** The names of the spec's locals that are in sight. */
  private final Set<String> taken = new HashSet<>();

  private @Nullable SpecSymbol breakable;

  private @Nullable SpecSymbol loop;

  private boolean isCertain;

  private CppScope(
      TranslationPass pass,
      Translator translator,
      EnclosingFunction enclosing,
      SpecRoutine routine,
      List<SpecStmt> stmts) {
    this.pass = pass;
    this.translator = translator;
    this.enclosing = enclosing;
    this.routine = routine;
    this.stmts = stmts;
  }

  /**
   * Where an entity is declared, outside any function. The statements go to the top of the spec.
   */
  public static CppScope around(Entity entity, TranslationPass pass, Translator translator) {
    SpecRoutine none = new SpecRoutine("", Plain.VOID, List.of());
    EnclosingFunction enclosing =
        new EnclosingFunction(entity.scope(), entity.owner(), entity.owner(), none.symbol);
    return new CppScope(pass, translator, enclosing, none, pass.draft.top);
  }

  /** Where another entity of the same program is declared. */
  public CppScope around(Entity entity) {
    return around(entity, pass, translator);
  }

  /** The body of a function. */
  public CppScope bodyOf(SpecRoutine function, EnclosingFunction where) {
    return new CppScope(pass, translator, where, function, function.body);
  }

  /** The body of a lambda, as translated for one way of calling it. */
  public CppScope bodyOf(SpecRoutine instance, CppVariable.Lambda lambda) {
    return bodyOf(instance, lambda.enclosing()).seeing(lambda.names(), lambda.taken());
  }

  /** Where a lambda is declared, to read its parameters. The statements go to this block. */
  public CppScope around(CppVariable.Lambda lambda) {
    return new CppScope(pass, translator, lambda.enclosing(), routine, stmts)
        .seeing(lambda.names(), lambda.taken());
  }

  /** A block inside this one, with statements of its own. */
  public CppScope inner() {
    CppScope inner =
        new CppScope(pass, translator, enclosing, routine, new ArrayList<>()).seeing(names, taken);
    inner.breakable = breakable;
    inner.loop = loop;
    return inner;
  }

  /** This block as a data member's default sees it, without the constructor's parameters. */
  public CppScope withoutLocals() {
    CppScope scope =
        new CppScope(pass, translator, enclosing, routine, stmts).seeing(Map.of(), taken);
    scope.isCertain = isCertain;
    return scope;
  }

  private CppScope seeing(Map<String, CppVariable> outerNames, Set<String> outerTaken) {
    pass.counter.countSteps((long) outerNames.size() + outerTaken.size());
    names.putAll(outerNames);
    taken.addAll(outerTaken);
    return this;
  }

  /** A lambda that sees the names here, with copies in place of those that it captures by value. */
  public CppVariable.Lambda newLambda(
      String name, LambdaContext tree, Map<String, CppVariable> copies) {
    pass.counter.countItems((long) names.size() + taken.size());
    Map<String, CppVariable> captured = new HashMap<>(names);
    captured.putAll(copies);
    return new CppVariable.Lambda(
        name, tree, enclosing, captured, Set.copyOf(taken), new LinkedHashMap<>());
  }

  /**
   * A local with a name that hides no other. So the spec's rules of scope need not match those of
   * C++.
   */
  public SpecSymbol newLocal(String wanted, boolean varies) {
    String name =
        pass.draft.names.free(
            wanted, n -> taken.contains(n) || pass.findings.globalNames.contains(n));
    taken.add(name);
    SpecSymbol symbol = new SpecSymbol(name, routine);
    symbol.setVaries(varies);
    return symbol;
  }

  public SpecExpr translate(ExpressionContext tree) {
    return translate(tree, Plain.AUTO);
  }

  /** The hint is the kind that is wanted. Only braces, and a choice between queries, need it. */
  public SpecExpr translate(ExpressionContext tree, ExprKind hint) {
    SpecExpr expr =
        pass.nestedValue(tree, () -> pass.counted(translator.expression(this, tree, hint)));
    return pass.draft.origins.add(expr, ParseTrees.span(tree));
  }

  public SpecExpr translateAs(ExprKind wanted, ExpressionContext tree) {
    return conversions().to(wanted, translate(tree, wanted), ParseTrees.span(tree));
  }

  public List<SpecExpr> translateAll(List<ExpressionContext> trees) {
    return trees.stream().map(this::translate).toList();
  }

  public SpecExpr translateCast(ExprKind kind, ExpressionContext operand) {
    return conversions().cast(kind, translate(operand, kind), ParseTrees.span(operand));
  }

  public void translateBlock(BlockContext tree) {
    translator.block(this, tree);
  }

  public void translateBody(Entity.Procedure definition) {
    translator.functionBody(this, definition);
  }

  /** Drops a value. If it calls a helper that has an effect on the tables, that is an error. */
  public void discard(SpecExpr expr, Span span) {
    stmts.add(
        new SpecStmt.Discard(SpecExpr.firstProblem(span, "cannot translate a call here", expr)));
  }

  /**
   * Records C++ that cannot be translated. In a read-only function, that is an error only if a
   * table depends on the function.
   */
  public void refuse(Span span, String message) {
    stmts.add(new SpecStmt.Untranslated(new Problem(span, message), enclosing.readOnly()));
  }

  /**
   * Like {@link #refuse}, for C++ that might write to the tables even from a read-only function.
   */
  public void refuseAlways(Span span, String message) {
    stmts.add(new SpecStmt.Untranslated(new Problem(span, message), null));
  }

  public ImplicitConversions conversions() {
    return new ImplicitConversions(pass);
  }

  public NameLookup lookup() {
    return new NameLookup(pass.program, enclosing.path());
  }

  /** What {@code break} would leave. */
  public @Nullable SpecSymbol breakable() {
    return breakable;
  }

  public void setBreakable(@Nullable SpecSymbol breakable) {
    this.breakable = breakable;
  }

  /** What {@code continue} would go on with. */
  public @Nullable SpecSymbol loop() {
    return loop;
  }

  public void setLoop(@Nullable SpecSymbol loop) {
    this.loop = loop;
  }

  /** Whether a constructor always runs this block exactly once. */
  public boolean isCertain() {
    return isCertain;
  }

  public void setCertain(boolean isCertain) {
    this.isCertain = isCertain;
  }
}
