package dev.lowergen.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes a method body that takes any opcode, and switches over the enum that it belongs to. */
record OpcodeDispatch(
    Family family, Members members, TypeName returns, List<ParameterSpec> passed) {

  /**
   * The tests for the family's own enums. Each switch has a method to itself, to stay small.
   *
   * @param wanted whether an opcode needs a case; an enum with none is left out
   */
  CodeBlock.Builder overOwn(
      String opcode,
      String helper,
      Predicate<Opcode> wanted,
      Function<List<Opcode>, CodeBlock> body,
      Modifier... modifiers) {
    CodeBlock.Builder code = CodeBlock.builder();
    family
        .opcodeEnums()
        .forEach(
            (type, opcodes) -> {
              if (opcodes.stream().anyMatch(wanted)) {
                List<ParameterSpec> parameters = new ArrayList<>(passed);
                parameters.add(0, ParameterSpec.builder(type, "key").build());
                CodeBlock call =
                    members.helper(
                        returns,
                        helper,
                        parameters,
                        () -> body.apply(List.copyOf(opcodes)),
                        modifiers);
                code.beginControlFlow("if ($L instanceof $T key)", opcode, type)
                    .add("return $L;\n", call)
                    .endControlFlow();
              }
            });
    return code;
  }

  /** A whole body: some opcodes of any enum have answers, and the rest get {@code otherwise}. */
  CodeBlock overAll(
      String opcode,
      String helper,
      Map<Opcode, CodeBlock> answers,
      CodeBlock otherwise,
      Modifier... modifiers) {
    Function<List<Opcode>, CodeBlock> body =
        opcodes ->
            Switches.over(
                "key",
                Switches.exceptions(
                    opcodes, op -> answers.getOrDefault(op, otherwise), op -> otherwise),
                answer -> answer,
                otherwise);
    CodeBlock.Builder code = overOwn(opcode, helper, answers::containsKey, body, modifiers);
    List<Opcode> standard = Stream.<Opcode>of(ISD.values()).filter(answers::containsKey).toList();
    if (!standard.isEmpty()) {
      code.beginControlFlow("if ($L instanceof $T key)", opcode, ISD.class)
          .add(body.apply(standard))
          .endControlFlow();
    }
    return code.add("return $L;\n", otherwise).build();
  }
}
