package dev.lowergen.importer.cpp.translate.calls;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.importer.cpp.draft.Dependency;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.LlvmApi;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.draft.SpecExpr.Precedence;
import dev.lowergen.importer.cpp.draft.SpecStmt;
import dev.lowergen.importer.cpp.draft.SpecSymbol;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import dev.lowergen.importer.cpp.translate.scope.QueryFields;
import dev.lowergen.importer.cpp.translate.scope.TranslationPass;
import dev.lowergen.importer.cpp.translate.values.SubtargetQueries;
import dev.lowergen.match.DumpMatcher;
import java.util.List;
import java.util.Optional;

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
      return Optional.of(
          call.isStatement() && new SetterCalls(call).translate(word)
              ? SpecExpr.NO_VALUE
              : refuse(word));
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
              queries.translate(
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
          libcallName(readTables("getLibcallName", read.result(), arguments), arguments.get(0));
      case "isOperationExpandOrLibCall" -> {
        SpecExpr isCall =
            SpecExpr.infix(
                readTables("getOperationAction", Plain.ACTION, arguments),
                "==",
                SpecExpr.of("LibCall", Plain.ACTION),
                Precedence.EQUALITY,
                Plain.BIT);
        SpecExpr either =
            SpecExpr.infix(
                readTables("isOperationExpand", Plain.BIT, arguments),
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
                  readTables("getPartialReduceMLAAction", Plain.ACTION, arguments)));
      default -> readTables(word, read.result(), arguments);
    };
  }

  private static SpecExpr readTables(String function, ExprKind result, List<SpecExpr> arguments) {
    return SpecExpr.call(function, result, arguments).dependingOn(List.of(Dependency.TABLES));
  }

  /**
   * A routine's default name depends on the triple, so a name that the C++ reads becomes a field.
   */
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
        new QueryFields(pass)
            .declare(
                List.of(DumpMatcher.ROUTINE_NAME_PREFIX + name), Plain.STRING, Optional.empty());
    SpecExpr value =
        SpecExpr.of(field.text() + " == \"\" ? none : " + field.text(), Plain.STRING, field);
    SpecSymbol symbol = field.symbols().findFirst().orElseThrow();
    SpecStmt rule = new SpecStmt.RuleCall("setLibcallName", List.of(constant, value), symbol);
    pass.draft.inherited.put(name, new SpecStmt.Commented(call.span(), rule));
    pass.draft.origins.add(field, call.span());
    return read.dependingOn(List.of(symbol));
  }
}
