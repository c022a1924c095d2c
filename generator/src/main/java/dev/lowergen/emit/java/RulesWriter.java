package dev.lowergen.emit.java;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.lowergen.emit.family.Family;
import dev.lowergen.emit.family.JavaNames;
import dev.lowergen.model.Target;
import dev.lowergen.model.rewrite.PatternText;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.model.rewrite.Rewrites;
import dev.lowergen.model.rewrite.RuleIdentity;
import dev.lowergen.plan.match.CodeSize;
import dev.lowergen.plan.match.MatchPlanner;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.rewrite.Instruction;
import dev.lowergen.runtime.rewrite.Matching;
import dev.lowergen.runtime.rewrite.RuleSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the {@link RuleSet} of one def. */
final class RulesWriter {
  private static final int CALL_BYTES = 12;
  private static final int ITEM_BYTES = 12;
  private static final int ITEMS_PER_LIST = 400;
  private static final ParameterSpec OPCODE = Members.parameter(Opcode.class, "opcode");
  private static final CodeBlock NO_ITEMS = Literals.of(List.of());

  private final Target target;
  private final Rewrites rewrites;
  private final ClassNames classes;
  private final ClassName name;
  private final ClassName stubs;
  private final Members members;
  private final StaticMethods methods;
  private final Map<List<String>, StaticMethods.Name> matchers;

  /**
   * Prepares to write one class.
   *
   * @param matchers those that the family's defs have so far, by their opcodes and rules
   */
  RulesWriter(Family family, Target target, Map<List<String>, StaticMethods.Name> matchers) {
    this.target = target;
    this.rewrites = target.rewrites();
    this.classes = new ClassNames(family);
    this.name = classes.of(JavaNames.rulesClass(target));
    this.stubs = classes.of(family.stubsClass());
    this.members = new Members(classes);
    this.methods = new StaticMethods(name);
    this.matchers = matchers;
  }

  TypeSpec write() {
    matchers(RewriteRule.Kind.LOWER, "lower");
    combines();
    matchers(RewriteRule.Kind.COMBINE, "combine");
    matchers(RewriteRule.Kind.SELECT, "select");
    matchers(RewriteRule.Kind.DEFINE, "define");
    instructions();
    registers();
    patterns();
    members
        .method(TypeName.get(String.class), "fingerprint", List.of(), Modifier.PUBLIC)
        .returning(Literals.of(RuleIdentity.fingerprint(rewrites)));
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addJavadoc("The rewrite rules of $L.\n", TablesWriter.inJavadoc(target.name()))
            .addModifiers(Modifier.FINAL)
            .addSuperinterface(RuleSet.class)
            .addField(
                FieldSpec.builder(RuleSet.class, "INSTANCE", Modifier.STATIC, Modifier.FINAL)
                    .initializer("new $T()", name)
                    .build())
            .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build());
    methods.addTo(members.addTo(type));
    return type.build();
  }

  private void matchers(RewriteRule.Kind kind, String verb) {
    List<Dispatcher.Case> cases = new ArrayList<>();
    sortedByRoot(kind)
        .forEach(
            (opcode, rules) -> {
              StaticMethods.Name matcher = matcher(verb + nameOf(opcode, rules), rules);
              cases.add(
                  new Dispatcher.Case(
                      opcode, holder -> matcher.call(holder, MatcherWriter.ARGUMENTS), CALL_BYTES));
            });
    if (!cases.isEmpty()) {
      CodeBlock body =
          new Dispatcher(
                  verb,
                  TypeName.BOOLEAN,
                  MatcherWriter.PARAMETERS,
                  "root.getOpcode()",
                  Literals.of(false),
                  methods,
                  classes)
              .body(cases, name);
      members
          .method(TypeName.BOOLEAN, verb, MatcherWriter.PARAMETERS.subList(0, 1), Modifier.PUBLIC)
          .body(CodeBlock.of("$T root = r.root();\n$L", SDValue.class, body));
    }
  }

  /** Opcodes and defs that have the same rules share a matcher. */
  private StaticMethods.Name matcher(String method, List<RewriteRule> rules) {
    return matchers.computeIfAbsent(
        rules.stream().map(RuleIdentity::of).toList(),
        first ->
            new MatcherWriter(method, methods, classes, stubs).write(MatchPlanner.plan(rules)));
  }

  private void combines() {
    answer(
        "combines",
        TypeName.BOOLEAN,
        rewrites.byRoot(RewriteRule.Kind.COMBINE).keySet().stream()
            .map(opcode -> new Dispatcher.Case(opcode, holder -> Literals.of(true), CALL_BYTES))
            .toList(),
        Literals.of(false));
  }

  private void patterns() {
    List<Dispatcher.Case> cases = new ArrayList<>();
    rewrites
        .byRoot(RewriteRule.Kind.SELECT)
        .forEach(
            (opcode, rules) -> {
              List<CodeBlock> texts =
                  rules.stream().map(PatternText::summary).map(Literals::of).toList();
              cases.add(
                  new Dispatcher.Case(
                      opcode,
                      holder ->
                          list("patternsFor" + nameOf(opcode), String.class, texts, "\n", holder),
                      CALL_BYTES + ITEM_BYTES * Math.min(texts.size(), ITEMS_PER_LIST)));
            });
    answer("patternsFor", listOf(String.class), cases, NO_ITEMS);
  }

  private void answer(
      String method, TypeName type, List<Dispatcher.Case> cases, CodeBlock otherwise) {
    if (!cases.isEmpty()) {
      members
          .method(type, method, List.of(OPCODE), Modifier.PUBLIC)
          .body(
              new Dispatcher(
                      method, type, List.of(OPCODE), OPCODE.name(), otherwise, methods, classes)
                  .body(cases, name));
    }
  }

  private void instructions() {
    List<CodeBlock> constants = rewrites.instructions().stream().map(classes::constant).toList();
    if (!constants.isEmpty()) {
      members
          .method(listOf(Instruction.class), "instructions", List.of(), Modifier.PUBLIC)
          .returning(list("someInstructions", Instruction.class, constants, "$W", name));
    }
  }

  private void registers() {
    if (rewrites.registers().isEmpty()) {
      return;
    }
    CodeBlock.Builder code = CodeBlock.builder().add("return switch (registerClass) {\n$>");
    rewrites
        .registers()
        .forEach(
            (registerClass, registers) -> {
              List<CodeBlock> names = registers.stream().map(Literals::of).toList();
              StaticMethods.Name method =
                  listMethod(
                      "registersOf" + JavaNames.typeStem(registerClass), String.class, names, "$W");
              code.add("case $L -> $L;\n", Literals.of(registerClass), method.call(name, ""));
            });
    members
        .method(
            listOf(String.class),
            "registersOf",
            List.of(Members.parameter(String.class, "registerClass")),
            Modifier.PUBLIC)
        .body(code.add("default -> $L;\n$<};\n", NO_ITEMS).build());
  }

  /** A list of constants. A long one is put together from methods. */
  private CodeBlock list(
      String method, Class<?> element, List<CodeBlock> items, String space, ClassName holder) {
    if (items.size() <= ITEMS_PER_LIST) {
      CodeBlock all = CodeBlock.join(items, "," + space);
      return space.equals("\n") && items.size() > 1
          ? CodeBlock.of("$T.of(\n$>$>$L$<$<)", List.class, all)
          : CodeBlock.of("$T.of($L)", List.class, all);
    }
    CodeBlock parts =
        CodeSize.runs(items, item -> 1, ITEMS_PER_LIST).stream()
            .map(run -> listMethod(method, element, run, space).call(holder, ""))
            .collect(CodeBlock.joining(",$W"));
    return CodeBlock.of(
        "$T.of($L)$Z.flatMap($T::stream).toList()", Stream.class, parts, List.class);
  }

  private StaticMethods.Name listMethod(
      String wanted, Class<?> element, List<CodeBlock> items, String space) {
    return methods.add(
        wanted,
        ITEM_BYTES * Math.min(items.size(), ITEMS_PER_LIST),
        (method, holder) ->
            method
                .returns(listOf(element))
                .addCode("return $L;\n", list(wanted, element, items, space, holder)));
  }

  private Map<Opcode, List<RewriteRule>> sortedByRoot(RewriteRule.Kind kind) {
    Map<Opcode, List<RewriteRule>> sorted =
        new TreeMap<>(
            Comparator.comparing(Opcode::name)
                .thenComparing(opcode -> opcode.getClass().getName()));
    sorted.putAll(rewrites.byRoot(kind));
    return sorted;
  }

  /** The rules for any symbol, or any slot, serve several opcodes. */
  private static String nameOf(Opcode opcode, List<RewriteRule> rules) {
    return rules.stream().allMatch(rule -> rule.rootOpcodes().size() > 1)
        ? (Matching.SLOTS.contains(opcode) ? "Slot" : "Symbol")
        : nameOf(opcode);
  }

  /** Never empty, so that no static method is named like one of the interface's. */
  private static String nameOf(Opcode opcode) {
    String camel = JavaNames.upperCamel(opcode.name());
    return camel.isEmpty() ? opcode.name() : camel;
  }

  private static TypeName listOf(Class<?> element) {
    return ParameterizedTypeName.get(List.class, element);
  }
}
