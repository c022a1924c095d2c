package dev.lowergen.emit.java.rules;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.lowergen.emit.family.Family;
import dev.lowergen.emit.family.JavaNames;
import dev.lowergen.emit.java.code.ClassNames;
import dev.lowergen.emit.java.code.Literals;
import dev.lowergen.emit.java.code.Members;
import dev.lowergen.emit.java.code.MethodSize;
import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.feature.Cases;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.model.feature.Guarded;
import dev.lowergen.model.rewrite.OpenRewrites;
import dev.lowergen.model.rewrite.PatternText;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.model.rewrite.Rewrites;
import dev.lowergen.model.rewrite.RuleIdentity;
import dev.lowergen.plan.choice.Choice;
import dev.lowergen.plan.match.CodeSize;
import dev.lowergen.plan.match.MatchPlanner;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.rewrite.Instruction;
import dev.lowergen.runtime.rewrite.Matching;
import dev.lowergen.runtime.rewrite.RuleSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the {@link RuleSet} of one def, or of one whose features are left open. */
public final class RulesWriter {
  private static final int CALL_BYTES = 12;
  private static final int ITEM_BYTES = 12;
  private static final int ITEMS_PER_LIST = 400;
  private static final ParameterSpec OPCODE = Members.parameter(Opcode.class, "opcode");
  private static final CodeBlock NO_ITEMS = Literals.of(List.of());

  private final Family.Member member;
  private final OpenRewrites guarded;
  private final Guard allowed;

  /** Each rule has the test of its features in its condition. */
  private final Rewrites rewrites;

  private final ClassNames classes;
  private final ClassName name;
  private final ClassName stubs;
  private final Members members;
  private final StaticMethods methods;

  /** Those that the family has so far, by their rules. */
  private final Map<List<String>, StaticMethods.Name> matchers;

  /**
   * Gives what writes the class of each member in turn. Later members call earlier ones' matchers.
   */
  public static Function<Family.Member, TypeSpec> forFamily(Family family) {
    Map<List<String>, StaticMethods.Name> matchers = new HashMap<>();
    return member -> new RulesWriter(family, member, matchers).write();
  }

  private RulesWriter(
      Family family, Family.Member member, Map<List<String>, StaticMethods.Name> matchers) {
    this.member = member;
    this.guarded =
        member
            .open()
            .map(OpenTarget::rewrites)
            .orElseGet(() -> OpenRewrites.of(member.target().rewrites()));
    this.allowed = member.open().map(OpenTarget::allowed).orElse(Guard.ALWAYS);
    this.rewrites = guarded.withConditions(allowed);
    this.classes = new ClassNames(family);
    this.name = classes.of(member.rulesClass());
    this.stubs = classes.of(family.stubsClass());
    this.members = new Members(classes);
    this.methods = new StaticMethods(name);
    this.matchers = matchers;
  }

  private TypeSpec write() {
    matchers(RewriteRule.Kind.LOWER, "lower");
    combines();
    matchers(RewriteRule.Kind.COMBINE, "combine");
    matchers(RewriteRule.Kind.SELECT, "select");
    matchers(RewriteRule.Kind.DEFINE, "define");
    instructions();
    registers();
    patterns();
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addJavadoc("The rewrite rules of $L.\n", Literals.inJavadoc(member.target().name()))
            .addModifiers(Modifier.FINAL)
            .addSuperinterface(RuleSet.class);
    CodeBlock fingerprint = Literals.of(RuleIdentity.fingerprint(rewrites));
    members
        .method(TypeName.get(String.class), "fingerprint", List.of(), Modifier.PUBLIC)
        .returning(member.isOpen() ? CodeBlock.of("$L + features", fingerprint) : fingerprint);
    if (member.isOpen()) {
      holdFeatures(type);
    } else {
      type.addField(
              FieldSpec.builder(RuleSet.class, "INSTANCE", Modifier.STATIC, Modifier.FINAL)
                  .initializer("new $T()", name)
                  .build())
          .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build());
    }
    methods.addTo(members.addTo(type));
    return type.build();
  }

  private void holdFeatures(TypeSpec.Builder type) {
    TypeName features = classes.featureSet();
    type.addField(features, "features", Modifier.PRIVATE, Modifier.FINAL)
        .addMethod(
            MethodSpec.constructorBuilder()
                .addParameter(features, "features")
                .addStatement("this.features = features")
                .build());
    TypeName anyEnum =
        ParameterizedTypeName.get(
            ClassName.get(Enum.class), WildcardTypeName.subtypeOf(Object.class));
    members
        .method(
            TypeName.BOOLEAN,
            "has",
            List.of(ParameterSpec.builder(anyEnum, "feature").build()),
            Modifier.PUBLIC)
        .returning(CodeBlock.of("features.has(feature)"));
  }

  private void matchers(RewriteRule.Kind kind, String verb) {
    List<Dispatcher.Case> cases = new ArrayList<>();
    sortedByRoot(kind).forEach((opcode, forms) -> cases.add(dispatch(verb, opcode, forms)));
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

  /** Features can give an instruction several forms, and those may differ in their operands. */
  private Dispatcher.Case dispatch(
      String verb, Opcode opcode, Map<Opcode, List<RewriteRule>> forms) {
    Map<Opcode, StaticMethods.Name> byForm = new LinkedHashMap<>();
    forms.forEach((form, rules) -> byForm.put(form, matcher(verb + nameOf(form, rules), rules)));
    List<Guarded<Instruction>> namesakes =
        forms.size() == 1
            ? List.of()
            : guarded.instructions().stream()
                .filter(one -> forms.containsKey(one.value()))
                .toList();
    Cases<StaticMethods.Name> cases = Cases.none();
    for (Guarded<Instruction> form : namesakes) {
      cases = cases.with(form.guard().and(allowed), requireNonNull(byForm.get(form.value())));
    }
    Choice<StaticMethods.Name> tree =
        namesakes.isEmpty()
            ? new Choice.Answer<>(requireNonNull(byForm.get(opcode)))
            : Choice.When.of(cases.map(Choice.Answer::new));
    return new Dispatcher.Case(
        opcode,
        holder -> call(tree, holder),
        namesakes.isEmpty() ? CALL_BYTES : MethodSize.of(tree));
  }

  private CodeBlock call(Choice<StaticMethods.Name> tree, ClassName holder) {
    if (tree instanceof Choice.When<StaticMethods.Name> test) {
      return CodeBlock.of(
          "$L$W? $L$W: $L",
          classes.test(test.condition(), "r.has"),
          call(test.yes(), holder),
          call(test.no(), holder));
    }
    return tree.answers().findAny().orElseThrow().call(holder, MatcherWriter.ARGUMENTS);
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
    List<CodeBlock> parts = new ArrayList<>();
    List<Instruction> run = new ArrayList<>();
    List<Guarded<Instruction>> all =
        guarded.instructions().stream().filter(each -> each.guard().overlaps(allowed)).toList();
    for (int i = 0; i < all.size(); i++) {
      run.add(all.get(i).value());
      Guard guard = all.get(i).guard().and(allowed);
      if (i + 1 == all.size() || all.get(i + 1).guard().and(allowed) != guard) {
        parts.add(instructions(List.copyOf(run), guard));
        run.clear();
      }
    }
    if (!parts.isEmpty()) {
      members
          .method(listOf(Instruction.class), "instructions", List.of(), Modifier.PUBLIC)
          .returning(parts.size() == 1 ? parts.get(0) : joined(parts));
    }
  }

  /** Some instructions that the same combinations of features have. */
  private CodeBlock instructions(List<Instruction> run, Guard guard) {
    List<CodeBlock> constants = run.stream().map(classes::constant).toList();
    String method = "instructionsFrom" + nameOf(run.get(0));
    CodeBlock list = list("someInstructions", Instruction.class, constants, "$W", name);
    if (!member.isOpen()) {
      return list;
    }
    Cases<CodeBlock> cases = Cases.of(NO_ITEMS).with(guard, list).within(allowed);
    TypeName type = listOf(Instruction.class);
    return members.helper(type, method, List.of(), () -> members.statements(type, method, cases));
  }

  private void registers() {
    if (rewrites.registers().isEmpty()) {
      return;
    }
    CodeBlock.Builder code = CodeBlock.builder().add("return switch (registerClass) {\n$>");
    guarded
        .registers()
        .forEach(
            (registerClass, lists) ->
                code.add(
                    "case $L -> $L;\n",
                    Literals.of(registerClass),
                    registers(registerClass, lists)));
    members
        .method(
            listOf(String.class),
            "registersOf",
            List.of(Members.parameter(String.class, "registerClass")),
            Modifier.PUBLIC)
        .body(code.add("default -> $L;\n$<};\n", NO_ITEMS).build());
  }

  private CodeBlock registers(String registerClass, Cases<List<String>> lists) {
    String method = "registersOf" + JavaNames.typeStem(registerClass);
    Cases<CodeBlock> calls =
        Cases.of(NO_ITEMS)
            .overriddenBy(
                lists.map(
                    names ->
                        listMethod(
                                method,
                                String.class,
                                names.stream().map(Literals::of).toList(),
                                "$W")
                            .call(name, "")))
            .within(allowed);
    TypeName type = listOf(String.class);
    return calls.all().size() == 1
        ? calls.values().get(0)
        : members.helper(
            type, method + "ByFeatures", List.of(), () -> members.statements(type, method, calls));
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
    return joined(
        CodeSize.runs(items, item -> 1, ITEMS_PER_LIST).stream()
            .map(run -> listMethod(method, element, run, space).call(holder, ""))
            .toList());
  }

  private static CodeBlock joined(List<CodeBlock> lists) {
    return CodeBlock.of(
        "$T.of($L)$Z.flatMap($T::stream).toList()",
        Stream.class,
        CodeBlock.join(lists, ",$W"),
        List.class);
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

  /** For each name of an opcode, the rules of each form that it has. */
  private Map<Opcode, Map<Opcode, List<RewriteRule>>> sortedByRoot(RewriteRule.Kind kind) {
    Map<Opcode, Map<Opcode, List<RewriteRule>>> sorted =
        new TreeMap<>(
            Comparator.comparing(Opcode::name)
                .thenComparing(opcode -> opcode.getClass().getName()));
    rewrites
        .byRoot(kind)
        .forEach(
            (form, rules) ->
                sorted.computeIfAbsent(form, first -> new LinkedHashMap<>()).put(form, rules));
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
