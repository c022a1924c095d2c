package dev.lowergen.emit.java.rules;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.lowergen.emit.java.code.ClassNames;
import dev.lowergen.plan.match.CodeSize;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.rewrite.Instruction;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Writes a method that switches on an opcode. What does not fit goes on in further methods.
 *
 * @param subject the expression for the opcode
 * @param otherwise what the method returns for an opcode with no case
 */
record Dispatcher(
    String name,
    TypeName returns,
    List<ParameterSpec> parameters,
    String subject,
    CodeBlock otherwise,
    StaticMethods methods,
    ClassNames classes) {
  /** A string's case takes a slot in two switches, and a comparison. */
  private static final int CASE_BYTES = 2 * CodeSize.LABEL;

  /**
   * What to return for one opcode.
   *
   * @param value its code, given the class that it stands in
   * @param bytes the size of that code
   */
  record Case(Opcode opcode, Function<ClassName, CodeBlock> value, int bytes) {}

  /** The body of the first method, which is in a given class. */
  CodeBlock body(List<Case> cases, ClassName top) {
    List<Case> sorted =
        cases.stream()
            .sorted(
                Comparator.<Case, Boolean>comparing(each -> !(each.opcode() instanceof ISD))
                    .thenComparing(each -> classOf(each.opcode()).canonicalName())
                    .thenComparing(each -> each.opcode().name()))
            .toList();
    return body(CodeSize.runs(sorted, Dispatcher::bytes, CodeSize.METHOD), 0, top);
  }

  private CodeBlock body(List<List<Case>> runs, int run, ClassName holder) {
    CodeBlock rest = run + 1 < runs.size() ? further(runs, run + 1, holder) : otherwise;
    Map<ClassName, List<Case>> byClass =
        runs.get(run).stream()
            .collect(
                groupingBy(
                    each -> classOf(each.opcode()), LinkedHashMap::new, Collectors.toList()));
    CodeBlock.Builder code = CodeBlock.builder();
    byClass.forEach(
        (type, cases) -> {
          String key = cases.get(0).opcode() instanceof Instruction ? "key.name()" : "key";
          code.add("if ($L instanceof $T key) {\n$>return switch ($L) {\n$>", subject, type, key);
          cases.stream()
              .collect(
                  groupingBy(
                      each -> each.value().apply(holder), LinkedHashMap::new, Collectors.toList()))
              .forEach((value, same) -> code.add("case $L -> $L;\n", labels(same), value));
          code.add("default -> $L;\n$<};\n$<}\n", rest);
        });
    return code.add("return $L;\n", rest).build();
  }

  private CodeBlock further(List<List<Case>> runs, int run, ClassName caller) {
    return methods
        .add(
            name + "Others",
            runs.get(run).stream().mapToInt(Dispatcher::bytes).sum(),
            (method, holder) ->
                method.returns(returns).addParameters(parameters).addCode(body(runs, run, holder)))
        .call(caller, parameters.stream().map(ParameterSpec::name).collect(joining(", ")));
  }

  private static CodeBlock labels(List<Case> cases) {
    return cases.stream()
        .map(
            each ->
                CodeBlock.of(
                    each.opcode() instanceof Instruction ? "$S" : "$L", each.opcode().name()))
        .collect(CodeBlock.joining(",$W"));
  }

  private ClassName classOf(Opcode opcode) {
    return opcode instanceof Instruction
        ? ClassName.get(Instruction.class)
        : classes.enumOf(opcode);
  }

  private static int bytes(Case each) {
    return CASE_BYTES + each.bytes();
  }
}
