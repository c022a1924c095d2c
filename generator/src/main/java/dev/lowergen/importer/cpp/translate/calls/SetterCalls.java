package dev.lowergen.importer.cpp.translate.calls;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.ListContext;
import dev.lowergen.grammar.CppParser.UnaryContext;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.ExprKind.CppInt;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.LlvmApi;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.draft.SpecStmt;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import dev.lowergen.syntax.SpecParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Translates a call of one of LLVM's setters, such as {@code setOperationAction}, into a rule. */
record SetterCalls(CppCall call) {
  private CppScope scope() {
    return call.scope();
  }

  /** Adds the rule to the scope. False if the call has a form that no rule has. */
  boolean translate(String word) {
    List<ExpressionContext> arguments = call.arguments();
    List<ExprKind> kinds = LlvmApi.RULES.get(word);
    List<SpecExpr> exprs = new ArrayList<>();
    if (word.equals("computeRegisterProperties")) {
      scope().discard(call.harmless(word), call.span());
      new HookOverrides(scope()).apply(call.span());
    } else if (word.equals("addRegisterClass") && arguments.size() == 2) {
      exprs.add(scope().translateAs(Plain.SIMPLE_TYPE, arguments.get(0)));
      exprs.add(registerClass(arguments.get(1)));
    } else if (word.equals("setLoadExtAction") && arguments.size() == 3) {
      exprs.addAll(call.argumentsAs(List.of(Plain.LOAD_EXT, Plain.SIMPLE_TYPE, Plain.ACTION)));
      SpecExpr every =
          SpecExpr.of("MVT::all_valuetypes()", new ExprKind.Sequence(Plain.SIMPLE_TYPE));
      String message =
          "this names only the type in memory, so it is for every value type; %s's defaults apply"
              .formatted(scope().pass.vocabulary.release());
      exprs.add(1, scope().pass.draft.warn(every, Code.OLD_FORM, call.span(), message));
    } else if (kinds != null
        && (arguments.size() == kinds.size()
            || (word.equals("setBooleanContents") && arguments.size() == 1))) {
      IntStream.range(0, arguments.size())
          .forEach(i -> exprs.add(valueOrList(kinds.get(i), arguments.get(i))));
    } else {
      return false;
    }
    scope()
        .stmts
        .add(
            new SpecStmt.RuleCall(
                word.equals("setLibcallImpl") ? "setLibcallName" : word, exprs, null));
    return true;
  }

  /** LLVM's setters have overloads for one value and for a list. */
  private SpecExpr valueOrList(ExprKind kind, ExpressionContext argument) {
    ExprKind list = new ExprKind.Sequence(kind);
    SpecExpr expr = scope().translate(argument, argument instanceof ListContext ? list : kind);
    return scope()
        .conversions()
        .to(
            expr.kind() instanceof ExprKind.Sequence ? list : kind,
            expr,
            ParseTrees.span(argument));
  }

  /** A spec keeps only the name. All that matters to the tables is that there is a class. */
  private SpecExpr registerClass(ExpressionContext argument) {
    Span span = ParseTrees.span(argument);
    SpecExpr expr = scope().translate(argument);
    if (expr.kind() == Plain.NULL || expr.kind() instanceof CppInt) {
      return SpecExpr.problem(
          span, "this register class may be null, which leaves the type illegal", List.of(expr));
    }
    scope().discard(expr, span);
    Optional<String> name =
        ParseTrees.name(argument instanceof UnaryContext address ? address.expression() : argument)
            .map(ParseTrees::word);
    String suffix = "RegClass";
    return name.map(
            word ->
                word.endsWith(suffix) ? word.substring(0, word.length() - suffix.length()) : word)
        .filter(SpecParser::isName)
        .map(word -> SpecExpr.of(word, Plain.STRING))
        .orElseGet(() -> SpecExpr.string(argument.getText()));
  }
}
