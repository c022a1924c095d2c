package dev.lowergen.importer.cpp.translate.scope;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.importer.cpp.draft.CppVocabulary;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.SpecDraft;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.outline.ClassHierarchy;
import dev.lowergen.importer.cpp.outline.CppProgram;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import dev.lowergen.importer.cpp.release.TableGenFiles;
import dev.lowergen.importer.cpp.tokens.CppToken;
import dev.lowergen.importer.cpp.tokens.WorkCounter;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.antlr.v4.runtime.ParserRuleContext;

/** One translation of a program: what is shared by all its functions. */
public final class TranslationPass {

  public final CppProgram program;
  public final TableGenFiles tableGen;
  public final CppVocabulary vocabulary;
  public final ClassHierarchy hierarchy;
  public final PassFindings findings;
  public final SpecDraft draft;
  public final WorkCounter counter;

  public final Map<Object, CppVariable> globals = new HashMap<>();
  public final Map<CppToken, SpecExpr> enumerators = new HashMap<>();

  /** The kinds of the structs outside functions. */
  public final Map<CppToken, ExprKind> structs = new HashMap<>();

  private boolean computedRegisterProperties;

  private int depth;

  public TranslationPass(
      CppProgram program, TableGenFiles tableGen, PassFindings findings, SpecDraft draft) {
    this.program = program;
    this.tableGen = tableGen;
    this.vocabulary = draft.vocabulary;
    this.hierarchy = new ClassHierarchy(program);
    this.findings = findings;
    this.draft = draft;
    this.counter = program.counter;
  }

  /** Does work one level deeper in an expression, a statement or a chain of calls. */
  public void nested(ParserRuleContext tree, Runnable work) {
    enter(tree);
    work.run();
    depth--;
  }

  /** Like {@link #nested}, for work that has a result. */
  public <T> T nestedValue(ParserRuleContext tree, Supplier<T> work) {
    enter(tree);
    T result = work.get();
    depth--;
    return result;
  }

  private void enter(ParserRuleContext tree) {
    counter.at(ParseTrees.span(tree)).countSteps(ParseTrees.length(tree));
    counter.require(Limit.NESTING, ++depth);
  }

  /** Counts a translated expression. One may repeat its parts, and so double at each level. */
  SpecExpr counted(SpecExpr expr) {
    counter.require(Limit.NESTING, expr.kind().parts());
    counter.countSteps(expr.text().length());
    counter.countItems(1L + expr.dependencies().size());
    return expr;
  }

  /** What stands for a variable that the spec cannot have. */
  public SpecExpr opaqueVariable(CppToken name, Optional<SpecExpr> value) {
    SpecExpr expr =
        SpecExpr.firstProblem(
            name.span(),
            "cannot translate the value of '" + name.getText() + "'",
            value.stream().toArray(SpecExpr[]::new));
    return findings.nullable.contains(name) ? expr.as(Plain.NULL) : expr;
  }

  public boolean computedRegisterProperties() {
    return computedRegisterProperties;
  }

  public void setComputedRegisterProperties(boolean computedRegisterProperties) {
    this.computedRegisterProperties = computedRegisterProperties;
  }
}
