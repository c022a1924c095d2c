package dev.lowergen.importer.cpp.translate.calls;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.ListContext;
import dev.lowergen.grammar.CppParser.UnaryContext;
import dev.lowergen.importer.cpp.draft.Dependency;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.ExprKind.CppInt;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.LlvmApi;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.draft.SpecExpr.Precedence;
import dev.lowergen.importer.cpp.draft.SpecStmt;
import dev.lowergen.importer.cpp.draft.SpecSymbol;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import dev.lowergen.importer.cpp.translate.scope.QueryFields;
import dev.lowergen.importer.cpp.translate.scope.TranslationPass;
import dev.lowergen.importer.cpp.translate.values.SubtargetQueries;
import dev.lowergen.syntax.SpecParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Translates calls of what a backend inherits from {@code TargetLowering}. */
record LoweringCalls(CppCall call) {
  private CppScope scope() {
    return call.scope();
  }

  /** Whether one of LLVM's rules or reads has this name, and may take so many arguments. */
  static boolean mayTake(String word, int count) {
    LlvmApi.ReadSignature read = LlvmApi.READS.get(word);
    List<ExprKind> parameters = read != null ? read.parameters() : LlvmApi.RULES.get(word);
    return (parameters != null && !word.equals("setBooleanContents"))
        ? parameters.size() == count
        : LlvmApi.isRule(word);
  }

  /** Nothing, if the name is not one of those methods. */
  Optional<SpecExpr> translate(String word) {
    List<ExpressionContext> arguments = call.arguments();
    LlvmApi.ReadSignature read = LlvmApi.READS.get(word);
    if (read != null) {
      return Optional.of(
          arguments.size() == read.parameters().size() ? read(word, read) : call.harmless(word));
    } else if (LlvmApi.isRule(word)) {
      return Optional.of(call.isStatement() && rule(word) ? SpecExpr.NO_VALUE : refuse(word));
    }
    SubtargetQueries queries = new SubtargetQueries(scope());
    return Optional.ofNullable(
        switch (word) {
          case "getTargetMachine" -> QueryFields.of(List.of(QueryFields.MACHINE), call.span());
          case "getDataLayout",
              "getPointerTy",
              "isLittleEndian",
              "isBigEndian",
              "isPositionIndependent" ->
              queries.ask(
                  new ExprKind.MachineQuery(List.of(QueryFields.MACHINE)),
                  word,
                  layoutArguments(),
                  call.span());
          case "useSoftFloat" -> SpecExpr.of("false", Plain.BIT);
          case "softPromoteHalfType" ->
              SpecExpr.of(Boolean.toString(scope().pass.vocabulary.softPromotesHalf()), Plain.BIT);
          case HookOverrides.VECTOR_ACTION ->
              arguments.size() != 1
                  ? call.harmless(word)
                  : SpecExpr.call(
                      "TargetLoweringBase::" + word,
                      Plain.TYPE_ACTION,
                      call.argumentsAs(List.of(Plain.SIMPLE_TYPE)));
          default -> null;
        });
  }

  /** There is one data layout, so naming it adds nothing to a question. */
  private List<SpecExpr> layoutArguments() {
    return scope().translateAll(call.arguments()).stream()
        .filter(
            expr ->
                !(expr.kind() instanceof ExprKind.MachineQuery query
                    && query.path().get(query.path().size() - 1).endsWith("DataLayout")))
        .toList();
  }

  private SpecExpr refuse(String word) {
    String message = "cannot translate this form of '" + word + "'";
    scope().refuseAlways(call.span(), message);
    return call.unknown(message, List.of());
  }

  private SpecExpr read(String word, LlvmApi.ReadSignature read) {
    List<SpecExpr> arguments = call.argumentsAs(read.parameters());
    return switch (word) {
      case "getLibcallName", "getLibcallImpl" ->
          libcallName(ask("getLibcallName", read.result(), arguments), arguments.get(0));
      case "isOperationExpandOrLibCall" -> {
        SpecExpr isCall =
            SpecExpr.infix(
                ask("getOperationAction", Plain.ACTION, arguments),
                "==",
                SpecExpr.of("LibCall", Plain.ACTION),
                Precedence.EQUALITY,
                Plain.BIT);
        SpecExpr either =
            SpecExpr.infix(
                ask("isOperationExpand", Plain.BIT, arguments),
                "||",
                isCall,
                Precedence.OR,
                Plain.BIT);
        // The arguments are repeated, which a helper's effects must not be.
        scope().discard(either, call.span());
        yield either;
      }
      case "isPartialReduceMLALegalOrCustom" ->
          SpecExpr.call(
              "!contains",
              Plain.BIT,
              List.of(
                  SpecExpr.of("[Legal, Custom]", new ExprKind.Sequence(Plain.ACTION)),
                  ask("getPartialReduceMLAAction", Plain.ACTION, arguments)));
      default -> ask(word, read.result(), arguments);
    };
  }

  private static SpecExpr ask(String function, ExprKind result, List<SpecExpr> arguments) {
    return SpecExpr.call(function, result, arguments).dependingOn(List.of(Dependency.TABLES));
  }

  /** Which routines a library has depends on the triple, so a name that is read is a field. */
  private SpecExpr libcallName(SpecExpr read, SpecExpr libcall) {
    TranslationPass pass = scope().pass;
    if (!libcall.isConstant()) {
      return pass.draft.warn(
          read,
          Code.UNSEEN,
          call.span(),
          "this reads LLVM's usual names, which the triple may change");
    }
    SpecExpr constant = pass.vocabulary.constant(Plain.LIBCALL, libcall.least());
    String name = constant.text().substring("RTLIB::".length());
    SpecExpr field =
        new QueryFields(pass).declare(List.of("name_of_" + name), Plain.STRING, Optional.empty());
    SpecExpr value =
        SpecExpr.of(field.text() + " == \"\" ? none : " + field.text(), Plain.STRING, field);
    SpecSymbol symbol = (SpecSymbol) field.dependencies().iterator().next();
    SpecStmt rule = new SpecStmt.RuleCall("setLibcallName", List.of(constant, value), symbol);
    pass.draft.inherited.put(name, new SpecStmt.Commented(call.span(), rule));
    pass.draft.origins.add(field, call.span());
    return read.dependingOn(List.of(symbol));
  }

  private boolean rule(String word) {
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
          .forEach(i -> exprs.add(plural(kinds.get(i), arguments.get(i))));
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

  /** One value or a list, as LLVM's overloads take. */
  private SpecExpr plural(ExprKind kind, ExpressionContext argument) {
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
