package dev.lowergen.emit.cpp.setters;

import dev.lowergen.emit.cpp.backend.CppSpelling;
import dev.lowergen.emit.cpp.backend.GuardedRules;
import dev.lowergen.emit.cpp.backend.Omissions;
import dev.lowergen.emit.cpp.backend.ReleaseApi;
import dev.lowergen.emit.cpp.code.CppCode;
import dev.lowergen.emit.cpp.code.CppMethod;
import dev.lowergen.model.feature.Combinations;
import dev.lowergen.model.feature.Feature;
import dev.lowergen.model.feature.Features;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.model.feature.Guarded;
import java.util.ArrayList;
import java.util.List;

/**
 * The method that a backend's constructor calls to fill the tables.
 *
 * <p>{@link SetterCalls} makes a call of each write, {@link CallMerger} joins those into lists,
 * {@link IfNester} nests them under the tests of features, and {@link CallLoops} spells them.
 */
public final class InitMethod {
  public static final String NAME = "initLoweringTables";

  private InitMethod() {}

  public static CppMethod of(GuardedRules rules, CppSpelling spelling, Omissions omissions) {
    List<SetterCall> calls = CallMerger.merge(SetterCalls.of(rules, spelling, omissions));
    List<CppCode> body = new ArrayList<>();
    rules.open().ifPresent(open -> body.addAll(asserts(open.combinations(), spelling)));
    if (ReleaseApi.of(rules.release()).hasLibcallImpls()
        && calls.stream().anyMatch(call -> call.setter().equals(Setter.LIBCALL_NAME))) {
      body.add(setLibcallName());
    }
    if (!body.isEmpty()) {
      body.add(CppCode.blank());
    }
    body.addAll(spaced(new IfNester(rules, spelling).nest(calls, rules.allowed())));
    return new CppMethod("void", NAME + "()", /* overrides= */ false, body);
  }

  /** The tests of features are only right for the allowed combinations, so others are stopped. */
  private static List<CppCode> asserts(Combinations combinations, CppSpelling spelling) {
    Features features = combinations.features();
    List<Guarded<String>> refused = new ArrayList<>();
    for (Feature feature : features.all()) {
      Guard obeyed =
          feature.implies().stream().map(features::isOn).reduce(Guard.ALWAYS, Guard::and);
      String reason = feature.name() + " implies " + String.join(", ", feature.implies());
      refused.add(new Guarded<>(features.isOn(feature.name()).without(obeyed), reason));
    }
    refused.addAll(combinations.excluded());
    combinations
        .mistakes()
        .forEach(each -> refused.add(new Guarded<>(each.guard(), each.value().message())));
    List<CppCode> asserts = new ArrayList<>();
    Guard left = Guard.ALWAYS;
    for (Guarded<String> each : refused) {
      if (left.overlaps(each.guard())) {
        String test = spelling.condition(each.guard().not().conditionGiven(left));
        asserts.add(
            CppCode.of("assert((%s) && %s);".formatted(test, CppSpelling.string(each.value()))));
        left = left.without(each.guard());
      }
    }
    return asserts;
  }

  /**
   * Stands in for the method that LLVM had. The constants of its routines cannot be told from their
   * symbols, as {@code __aeabi_fcmpeq__une} shows, so they are looked for.
   */
  private static CppCode setLibcallName() {
    CppCode search =
        CppCode.nest(
            "for (RTLIB::LibcallImpl Impl : RTLIB::libcall_impls())",
            List.of(
                CppCode.when(
                    "Name && StringRef(Name) == Info::getLibcallImplName(Impl) && "
                        + "(Found == RTLIB::Unsupported || Info::getLibcallFromImpl(Impl) == LC)",
                    List.of(CppCode.of("Found = Impl;")))));
    return new CppCode.Braced(
        "auto setLibcallName = [this](RTLIB::Libcall LC, const char *Name)",
        List.of(
            CppCode.of("using Info = RTLIB::RuntimeLibcallsInfo;"),
            CppCode.of("RTLIB::LibcallImpl Found = RTLIB::Unsupported;"),
            search,
            CppCode.when(
                "Name && Found == RTLIB::Unsupported",
                List.of(
                    CppCode.of(
                        "report_fatal_error(Twine(\"RuntimeLibcalls.td lacks \") + Name);"))),
            CppCode.of("setLibcallImpl(LC, Found);")),
        ";");
  }

  /** Sets each {@code if} apart from its neighbours. */
  private static List<CppCode> spaced(List<CppCode> statements) {
    List<CppCode> result = new ArrayList<>();
    for (int i = 0; i < statements.size(); i++) {
      if (i > 0 && (statements.get(i).isIf() || statements.get(i - 1).isIf())) {
        result.add(CppCode.blank());
      }
      result.add(statements.get(i));
    }
    return result;
  }
}
