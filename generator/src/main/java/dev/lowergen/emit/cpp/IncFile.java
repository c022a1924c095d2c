package dev.lowergen.emit.cpp;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Prose;
import dev.lowergen.emit.cpp.backend.BackendNames;
import dev.lowergen.emit.cpp.backend.CppSpelling;
import dev.lowergen.emit.cpp.backend.GuardedRules;
import dev.lowergen.emit.cpp.backend.Omissions;
import dev.lowergen.emit.cpp.backend.ReleaseApi;
import dev.lowergen.emit.cpp.code.CodePrinter;
import dev.lowergen.emit.cpp.code.CppCode;
import dev.lowergen.emit.cpp.code.CppMethod;
import dev.lowergen.emit.cpp.hooks.Hooks;
import dev.lowergen.emit.cpp.setters.InitMethod;
import dev.lowergen.model.Target;
import dev.lowergen.model.key.DeclaredOpcode;
import dev.lowergen.runtime.Release;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The text of one file, in sections that macros select, as in the files that TableGen writes. */
final class IncFile {
  private final GuardedRules rules;
  private final CppSpelling spelling;
  private final CodePrinter out = new CodePrinter();

  private IncFile(GuardedRules rules, CppSpelling spelling) {
    this.rules = rules;
    this.spelling = spelling;
  }

  static String text(
      GuardedRules rules, String banner, BackendNames names, Diagnostics diagnostics) {
    CppSpelling spelling = new CppSpelling(rules.target(), names);
    Omissions omissions = new Omissions(rules.target(), diagnostics);
    List<CppMethod> methods = new ArrayList<>(List.of(InitMethod.of(rules, spelling, omissions)));
    methods.addAll(Hooks.of(rules, spelling));
    IncFile file = new IncFile(rules, spelling);
    banner.lines().forEach(line -> file.out.line("// " + line));
    file.introduce(omissions);
    file.nodes();
    file.declarations(methods);
    file.definitions(methods);
    return file.out.toString();
  }

  private void introduce(Omissions omissions) {
    Target target = rules.target();
    paragraph(
        "The lowering tables of %s, for %s. Call %s() in the constructor of %s."
            .formatted(target.name(), rules.release(), InitMethod.NAME, spelling.loweringClass()));
    if (!rules.ask(rules.tables()::hasTypeActions).values().contains(true)) {
      paragraph("The spec makes no integer legal, so computeRegisterProperties is left to you.");
    }
    list("These fields are no features, and so are fixed:", rules.fixedFields());
    list("These are the spec's own, and LLVM must have been given them:", additions());
    list("These parts of the spec are left out:", omissions.sentences());
  }

  /** The spec's own opcodes and types. With a base file there are none, as its LLVM has them. */
  private List<String> additions() {
    Release builtIn = rules.target().builtIn().release();
    return !isBuiltIn()
        ? List.of()
        : Stream.concat(
                rules.target().opcodes().keySet().stream().filter(opcode -> !opcode.isNode()),
                rules.release().types().stream().filter(type -> !builtIn.hasCells(type)))
            .map(CppSpelling::constant)
            .toList();
  }

  private boolean isBuiltIn() {
    return rules.release().name().equals(rules.target().builtIn().release().name());
  }

  private void paragraph(String text) {
    out.line("//");
    out.comment(CppSpelling.escape(text));
  }

  private void list(String heading, List<String> items) {
    if (!items.isEmpty()) {
      paragraph(heading);
      items.forEach(item -> out.comment("- " + CppSpelling.escape(Prose.clip(item, 200))));
    }
  }

  private void nodes() {
    List<CppCode> nodes =
        rules.target().opcodes().keySet().stream()
            .filter(DeclaredOpcode::isNode)
            .map(node -> CppCode.of("%s,".formatted(node.name())))
            .toList();
    section("GET_LOWERING_NODES", "In the enum of the target's own nodes.", nodes);
  }

  private void declarations(List<CppMethod> methods) {
    List<CppCode> code = new ArrayList<>();
    for (CppMethod method : methods) {
      if (method.name().equals(Hooks.OVERLOADED)) {
        code.add(CppCode.of("using TargetLowering::%s;".formatted(method.name())));
      }
      code.add(method.declaration());
    }
    section("GET_LOWERING_DECLS", "In the class.", code);
  }

  private void definitions(List<CppMethod> methods) {
    List<CppCode> code = new ArrayList<>();
    if (isBuiltIn()) {
      code.add(
          CppCode.of(
              "static_assert(LLVM_VERSION_MAJOR == %d, \"these rules start from the defaults of %s\");"
                  .formatted(ReleaseApi.of(rules.release()).major(), rules.release())));
    }
    for (CppMethod method : methods) {
      code.add(CppCode.blank());
      code.addAll(method.definition(spelling.loweringClass()));
    }
    section("GET_LOWERING_IMPL", "In one source file, with the subtarget in sight.", code);
  }

  private void section(String macro, String place, List<CppCode> code) {
    out.line("");
    out.comment(place);
    out.line("#ifdef " + macro);
    out.line("#undef " + macro);
    out.print(code);
    out.line("#endif // " + macro);
  }
}
