package dev.lowergen.emit.java.rules;

import com.palantir.javapoet.CodeBlock;
import dev.lowergen.emit.java.code.ClassNames;
import dev.lowergen.emit.java.code.Literals;
import dev.lowergen.model.rewrite.Restriction;
import dev.lowergen.model.rewrite.ValueTest;
import dev.lowergen.plan.match.MatchStep;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.rewrite.Instruction;
import dev.lowergen.runtime.rewrite.Matching;
import java.util.stream.Stream;

/** Writes what a pattern asks of values, as calls of {@link Matching}. */
record TestCode(ClassNames classes, OperandLocals locals) {
  /** JavaPoet applies a static import only to a name that stands in the format itself. */
  static CodeBlock matching(String method, String value, CodeBlock... more) {
    CodeBlock.Builder call = CodeBlock.builder().add("$T." + method + "($L", Matching.class, value);
    Stream.of(more).forEach(argument -> call.add(", $L", argument));
    return call.add(")").build();
  }

  CodeBlock subject(MatchStep.Switch choice) {
    String method =
        switch (choice.subject()) {
          case OPCODE -> "opcodeOf";
          case TYPE -> "typeOf";
          case CONDITION_CODE -> "codeOf";
        };
    return matching(method, locals.at(choice.path()));
  }

  CodeBlock of(ValueTest test) {
    String value = locals.at(test.path());
    if (test instanceof ValueTest.Is is) {
      return is.result() == 0
          ? matching("is", value, classes.constant(is.opcode()))
          : matching("is", value, classes.constant(is.opcode()), Literals.of(is.result()));
    } else if (test instanceof ValueTest.HasType has) {
      return matching("hasType", value, Literals.of(has.type()));
    } else if (test instanceof ValueTest.Takes takes) {
      return matching("takes", value, Literals.of(takes.operands()));
    } else if (test instanceof ValueTest.Holds holds) {
      return holds(value, holds.attribute());
    } else if (test instanceof ValueTest.IsNumber is) {
      return matching("isConstant", value, FormulaCode.literal(is.number()));
    } else if (test instanceof ValueTest.Meets meets) {
      return meets(value, meets.restriction());
    } else if (test instanceof ValueTest.IsSameAs same) {
      return CodeBlock.of("$L.equals($L)", value, locals.at(same.other()));
    }
    return CodeBlock.of("!$L", matching("isVolatile", value));
  }

  private static CodeBlock holds(String value, Attribute attribute) {
    if (attribute instanceof Attribute.Access access) {
      return matching(
          "accesses", value, Literals.of(access.extension()), Literals.of(access.memoryType()));
    }
    return attribute instanceof Attribute.Condition condition
        ? matching("hasCode", value, Literals.of(condition.code()))
        : matching("hasInnerType", value, Literals.of(((Attribute.InnerType) attribute).type()));
  }

  private static CodeBlock meets(String value, Restriction restriction) {
    if (!restriction.isConstant()) {
      return matching(restriction.kind() == Instruction.Kind.SLOT ? "isSlot" : "isSymbol", value);
    }
    return restriction.equals(Restriction.CONSTANT)
        ? matching("isConstant", value)
        : matching(
            "isConstantIn",
            value,
            FormulaCode.literal(restriction.least()),
            FormulaCode.literal(restriction.most()));
  }
}
