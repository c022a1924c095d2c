package dev.lowergen.emit.java.rules;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.lowergen.emit.family.JavaNames;
import dev.lowergen.emit.java.code.ClassNames;
import dev.lowergen.emit.java.code.Literals;
import dev.lowergen.model.rewrite.OperandPath;
import dev.lowergen.model.rewrite.Pattern;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.model.rewrite.RuleMatch;
import dev.lowergen.runtime.dag.Attribute;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Writes the last step of a rule: its condition, and the calls that build its result. */
record ResultCode(RuleMatch match, OperandLocals locals, ClassNames classes, ClassName stubs) {
  CodeBlock statements() {
    RewriteRule rule = match.rule();
    List<CodeBlock> conditions = new ArrayList<>();
    if (rule.needsJava()) {
      conditions.add(CodeBlock.of("r.lowering() instanceof $T lowering", stubs));
    }
    conditions.addAll(
        formulas().conjuncts(rule.condition(), rule.needsJava() || match.foldedLoad().isPresent()));
    match.foldedLoad().map(this::folds).ifPresent(conditions::add);
    String method = rule.takesAllValues() ? "r.replaceWithAll" : "r.replace";
    CodeBlock end =
        CodeBlock.of("return $L;\n", call(method, List.of(), rule.results(), List.of()));
    return conditions.isEmpty() ? end : MatcherWriter.guarded(conditions, end);
  }

  private CodeBlock folds(OperandPath load) {
    return CodeBlock.of(
        "r.folds($L)",
        Stream.concat(Stream.of(load), match.inputsBesideLoad().stream())
            .map(locals::at)
            .collect(joining(", ")));
  }

  private CodeBlock value(Pattern pattern) {
    CodeBlock type = Literals.of(pattern.type());
    if (pattern instanceof Pattern.Variable variable) {
      String local = local(variable.name());
      return switch (variable.conversion()) {
        case NONE -> CodeBlock.of("$L", local);
        case UNSIGNED -> CodeBlock.of("r.resize($L, $L)", local, type);
        case SIGNED -> CodeBlock.of("r.resizeSigned($L, $L)", local, type);
        case TRUTH -> CodeBlock.of("r.resizeTruth($L, $L)", local, type);
      };
    } else if (pattern instanceof Pattern.Constant constant) {
      return CodeBlock.of("r.constant($L, $L)", formulas().number(constant.value()), type);
    } else if (pattern instanceof Pattern.Helper helper) {
      String method = "lowering." + JavaNames.constant(helper.method().name());
      return call(method, List.of(), helper.operands(), List.of(type, CodeBlock.of("r.dag()")));
    }
    Pattern.Node node = (Pattern.Node) pattern;
    return node.result() == 0
        ? node(node)
        : CodeBlock.of("$L.getValue($L)", node(node), node.result());
  }

  private CodeBlock node(Pattern.Node node) {
    CodeBlock opcode = classes.constant(node.opcode());
    CodeBlock types = Literals.of(node.types());
    String method = node.hasChain() ? "r.effect" : "r.node";
    List<CodeBlock> head;
    if (node.attribute() instanceof Attribute.Access access) {
      method = "r.access";
      head =
          List.of(opcode, types, Literals.of(access.extension()), Literals.of(access.memoryType()));
    } else if (node.hasChain()
        || node.types().size() != 1
        || !node.attribute().equals(Attribute.NONE)) {
      head = List.of(opcode, types, attribute(node.attribute()));
    } else {
      head = List.of(opcode, Literals.of(node.type()));
    }
    return call(method, head, node.operands(), List.of());
  }

  private static CodeBlock attribute(Attribute attribute) {
    if (attribute instanceof Attribute.Condition condition) {
      return CodeBlock.of("new $T($L)", Attribute.Condition.class, Literals.of(condition.code()));
    }
    return attribute instanceof Attribute.InnerType inner
        ? CodeBlock.of("new $T($L)", Attribute.InnerType.class, Literals.of(inner.type()))
        : CodeBlock.of("$T.NONE", Attribute.class);
  }

  /** If an operand is a node, each has a line of its own, so that the code has the tree's shape. */
  private CodeBlock call(
      String method, List<CodeBlock> head, List<Pattern> operands, List<CodeBlock> tail) {
    boolean isWrapper = head.isEmpty() && tail.isEmpty() && operands.size() == 1;
    boolean isTree = hasNode(isWrapper ? operands.get(0).operands() : operands);
    CodeBlock.Builder call = CodeBlock.builder().add("$L($L", method, CodeBlock.join(head, ",$W"));
    List<CodeBlock> rest =
        Stream.concat(operands.stream().map(this::value), tail.stream()).toList();
    String comma = head.isEmpty() ? "" : ",";
    for (CodeBlock argument : rest) {
      String space = comma.isEmpty() ? "" : "$W";
      call.add(comma + (isTree ? "\n$>$>$L$<$<" : space + "$L"), argument);
      comma = ",";
    }
    return call.add(")").build();
  }

  private static boolean hasNode(List<Pattern> operands) {
    return operands.stream().anyMatch(operand -> !operand.operands().isEmpty());
  }

  private FormulaCode formulas() {
    return new FormulaCode(this::local, classes);
  }

  private String local(String variable) {
    return locals.at(requireNonNull(match.variables().get(variable)));
  }
}
