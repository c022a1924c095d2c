package dev.lowergen.importer.cpp.translate;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.grammar.CppParser.BlockContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.importer.cpp.draft.CppVocabulary;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.Liveness;
import dev.lowergen.importer.cpp.draft.SpecDraft;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.draft.SpecNames;
import dev.lowergen.importer.cpp.draft.SpecStmt;
import dev.lowergen.importer.cpp.draft.Translation;
import dev.lowergen.importer.cpp.outline.CppProgram;
import dev.lowergen.importer.cpp.outline.Entity;
import dev.lowergen.importer.cpp.release.TableGenFiles;
import dev.lowergen.importer.cpp.translate.calls.FunctionCalls;
import dev.lowergen.importer.cpp.translate.calls.HookOverrides;
import dev.lowergen.importer.cpp.translate.expressions.ExpressionTranslator;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import dev.lowergen.importer.cpp.translate.scope.EnclosingFunction;
import dev.lowergen.importer.cpp.translate.scope.PassFindings;
import dev.lowergen.importer.cpp.translate.scope.TranslationPass;
import dev.lowergen.importer.cpp.translate.statements.FunctionBodies;
import dev.lowergen.importer.cpp.translate.statements.StatementTranslator;
import java.util.List;
import java.util.Optional;

/**
 * Translates the constructors that become defs, with all that they reach. Each pass starts from
 * what the one before found out, and the last is the first that finds nothing new.
 */
public final class ConstructorTranslator implements CppScope.Translator {
  private final Diagnostics diagnostics;

  private ConstructorTranslator(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  /** Nothing, if an error has been reported. What cannot be translated is no error yet. */
  public static Optional<Translation> run(
      CppProgram program,
      List<Entity.Procedure> constructors,
      CppVocabulary start,
      TableGenFiles tableGen,
      Diagnostics diagnostics) {
    ConstructorTranslator translator = new ConstructorTranslator(diagnostics);
    int errorsBefore = diagnostics.errorsReported();
    PassFindings findings = new PassFindings();
    findings.ownTypes.addAll(start.ownTypes());
    CppVocabulary vocabulary = start;
    SpecNames names = new SpecNames(vocabulary, program.counter);
    while (true) {
      if (vocabulary.ownTypes().size() < findings.ownTypes.size()) {
        // A new type may have a name that something else was given.
        vocabulary = new CppVocabulary(start.base(), findings.ownTypes);
        names = new SpecNames(vocabulary, program.counter);
      }
      int known = findings.size() + program.size();
      TranslationPass pass =
          new TranslationPass(program, tableGen, findings, new SpecDraft(vocabulary, names));
      constructors.forEach(constructor -> translator.constructor(pass, constructor));
      Liveness liveness = new Liveness(pass.draft, program.counter);
      findings.globalNames.addAll(
          pass.draft.globalSymbols().filter(liveness::isLive).map(symbol -> symbol.name).toList());
      if (diagnostics.errorsReported() > errorsBefore) {
        return Optional.empty();
      } else if (known == findings.size() + program.size()) {
        return Optional.of(
            new Translation(pass.draft, liveness, List.copyOf(findings.newTypes.values())));
      }
    }
  }

  private void constructor(TranslationPass pass, Entity.Procedure constructor) {
    CppScope scope = CppScope.around(constructor, pass, this);
    pass.setComputedRegisterProperties(false);
    Optional<SpecStmt.RoutineCall> invocation = new FunctionCalls(scope).construct(constructor);
    invocation.ifPresent(pass.draft.leaves::add);
    if (invocation.isEmpty()) {
      diagnostics.report(
          Code.UNTRANSLATED,
          constructor.name().span(),
          "cannot parse this constructor's parameters, or an #if around it cannot be decided");
    } else if (!pass.computedRegisterProperties()) {
      EnclosingFunction enclosing =
          new EnclosingFunction(
              constructor.scope(), constructor.owner(), constructor.owner(), null);
      new HookOverrides(scope.bodyOf(invocation.get().routine(), enclosing))
          .apply(constructor.name().span());
    }
  }

  @Override
  public SpecExpr expression(CppScope scope, ExpressionContext tree, ExprKind hint) {
    return new ExpressionTranslator(scope).translate(tree, hint);
  }

  @Override
  public void block(CppScope scope, BlockContext tree) {
    new StatementTranslator(scope).block(tree);
  }

  @Override
  public void functionBody(CppScope scope, Entity.Procedure definition) {
    new FunctionBodies(scope).translate(definition);
  }
}
