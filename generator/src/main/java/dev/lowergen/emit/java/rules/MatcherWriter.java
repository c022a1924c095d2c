package dev.lowergen.emit.java.rules;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import dev.lowergen.emit.java.code.ClassNames;
import dev.lowergen.emit.java.code.Members;
import dev.lowergen.model.rewrite.OperandPath;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.model.rewrite.ValueTest;
import dev.lowergen.plan.match.CodeSize;
import dev.lowergen.plan.match.MatchStep;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.rewrite.Rewriting;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Writes the method that tries the rules of one kind for one opcode, and its subroutines.
 *
 * @param stubs the class that has the predicates and helpers
 */
record MatcherWriter(String name, StaticMethods methods, ClassNames classes, ClassName stubs) {
  static final String ARGUMENTS = "r, root";
  static final List<ParameterSpec> PARAMETERS =
      List.of(Members.parameter(Rewriting.class, "r"), Members.parameter(SDValue.class, "root"));

  private static final Pattern UNSAFE = Pattern.compile("[^ -~]|\\\\");
  private static final Pattern BEFORE_RESULT = Pattern.compile(" (?=-> )");
  private static final int ECHO_WIDTH = 84;
  private static final Pattern ECHO_LINE =
      Pattern.compile("(.{1," + ECHO_WIDTH + "}|[^ ]+)(?: |$)");

  static CodeBlock guarded(List<CodeBlock> conditions, CodeBlock body) {
    return CodeBlock.of("if ($L) {\n$>$L$<}\n", CodeBlock.join(conditions, "$W&& "), body);
  }

  StaticMethods.Name write(List<MatchStep> steps) {
    return methods.add(
        name,
        CodeSize.of(steps),
        (method, holder) -> {
          method.returns(boolean.class).addParameters(PARAMETERS);
          method.addCode(block(OperandLocals.ofMethod(steps), holder, false));
          if (!(steps.get(steps.size() - 1) instanceof MatchStep.Apply last && last.isCertain())) {
            method.addCode("return false;\n");
          }
        });
  }

  /** A rule is echoed above the first step that is for it alone. */
  private CodeBlock block(OperandLocals locals, ClassName holder, boolean isEchoed) {
    CodeBlock.Builder code = CodeBlock.builder();
    for (int i = 0; i < locals.steps().size(); i++) {
      MatchStep step = locals.steps().get(i);
      Optional<RewriteRule> rule = onlyRule(step);
      code.add(locals.declareFor(i));
      if (!isEchoed && rule.isPresent()) {
        code.add(echo(rule.get()));
      }
      code.add(step(step, locals, holder, rule.isPresent()));
    }
    return code.build();
  }

  private CodeBlock step(MatchStep step, OperandLocals locals, ClassName holder, boolean isEchoed) {
    TestCode tests = new TestCode(classes, locals);
    if (step instanceof MatchStep.Apply apply) {
      return new ResultCode(apply.match(), locals, classes, stubs).statements();
    } else if (step instanceof MatchStep.If guard) {
      Stream<OperandPath> tested =
          guard.tests().stream().filter(ValueTest.Is.class::isInstance).map(ValueTest::path);
      return guarded(
          guard.tests().stream().map(tests::of).toList(),
          block(locals.within(guard.inner(), tested), holder, isEchoed));
    } else if (step instanceof MatchStep.Switch choice) {
      CodeBlock.Builder code = CodeBlock.builder().add("switch ($L) {\n$>", tests.subject(choice));
      for (MatchStep.Case each : choice.cases()) {
        Stream<OperandPath> tested =
            Stream.of(choice.path()).filter(path -> choice.subject() == MatchStep.Subject.OPCODE);
        CodeBlock body = block(locals.within(each.steps(), tested), holder, isEchoed);
        code.add("case $L -> {\n$>$L$<}\n", each.label().name(), body);
      }
      return code.add("default -> {}\n$<}\n").build();
    }
    return guarded(
        List.of(write(step.inner()).call(holder, ARGUMENTS)), CodeBlock.of("return true;\n"));
  }

  private static Optional<RewriteRule> onlyRule(MatchStep step) {
    List<MatchStep> ends =
        step.inSameMethod()
            .filter(each -> each instanceof MatchStep.Apply || each instanceof MatchStep.Subroutine)
            .limit(2)
            .toList();
    return ends.size() == 1 && ends.get(0) instanceof MatchStep.Apply apply
        ? Optional.of(apply.match().rule())
        : Optional.empty();
  }

  /** A long rule has its result on a line of its own. */
  private static CodeBlock echo(RewriteRule rule) {
    // The text has only names and numbers, but a Unicode escape could end the comment.
    String text = UNSAFE.matcher(rule.toString()).replaceAll("?");
    return CodeBlock.of(
        "// $L\n",
        Stream.of(text.length() > ECHO_WIDTH ? BEFORE_RESULT.split(text, -1) : new String[] {text})
            .flatMap(part -> ECHO_LINE.matcher(part).results().map(line -> line.group(1)))
            .collect(joining("\n//     ")));
  }
}
