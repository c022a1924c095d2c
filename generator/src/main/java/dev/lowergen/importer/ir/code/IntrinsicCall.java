package dev.lowergen.importer.ir.code;

import dev.lowergen.grammar.IrParser.ArgumentContext;
import dev.lowergen.grammar.IrParser.CallContext;
import dev.lowergen.importer.ir.syntax.IrMistake;
import dev.lowergen.importer.ir.syntax.Literals;
import dev.lowergen.importer.ir.values.Attributes;
import dev.lowergen.importer.ir.values.Flags;
import dev.lowergen.importer.ir.values.ModuleScope;
import dev.lowergen.importer.ir.values.Operands;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.NodeFlag;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.function.FunctionBuilder;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.Token;

/** One call of an intrinsic, whose arguments are read as they are asked for. */
record IntrinsicCall(
    ModuleScope module, FunctionBuilder builder, Operands operands, CallContext syntax) {
  Token callee() {
    return syntax.callee.start;
  }

  private ArgumentContext written(int index) {
    if (index >= syntax.arguments.size() || syntax.arguments.get(index).of == null) {
      throw IrMistake.wrong(
          callee(), callee().getText() + " takes a value as argument " + (index + 1));
    }
    return syntax.arguments.get(index);
  }

  SDValue argument(int index) {
    return operands.single(module.types.single(written(index).of), written(index).is);
  }

  /** Its first so many arguments. */
  List<SDValue> arguments(int count) {
    return IntStream.range(0, count).mapToObj(this::argument).toList();
  }

  /** All its arguments but the metadata. */
  List<SDValue> arguments() {
    return arguments((int) syntax.arguments.stream().filter(each -> each.of != null).count());
  }

  SDValue address(int index) {
    return operands.single(module.pointer, written(index).is);
  }

  /** An argument that must be a constant. */
  long number(int index) {
    return argument(index)
        .asConstant()
        .orElseThrow(() -> IrMistake.wrong(written(index).is.start, "expected a constant"))
        .longValue();
  }

  /** What an argument's {@code align} promises. */
  int alignment(int index) {
    return new Attributes(written(index).attributes).alignment(1);
  }

  List<EVT> resultTypes() {
    return syntax.result == null
        ? List.of()
        : module.types.read(syntax.result).partTypes(syntax.result.start);
  }

  EVT resultType() {
    if (syntax.result == null) {
      throw IrMistake.wrong(callee(), callee().getText() + " has a result");
    }
    return module.types.single(syntax.result);
  }

  Set<NodeFlag> flags(Opcode opcode) {
    return Flags.ofWords(
        syntax.before.stream()
            .map(each -> each.name)
            .filter(word -> Flags.isFastMath(word.getText()))
            .toList(),
        opcode);
  }

  /** An argument such as {@code metadata !"olt"}. */
  Attribute predicate(int index) {
    Token note = index < syntax.arguments.size() ? syntax.arguments.get(index).note : null;
    return Optional.ofNullable(note)
        .filter(text -> text.getText().startsWith("!\""))
        .flatMap(text -> Predicates.ofFloats(Literals.string(text.getText())))
        .map(Attribute.Condition::new)
        .orElseThrow(
            () -> IrMistake.wrong(callee(), "expected a predicate, such as metadata !\"olt\""));
  }

  /** The results of a node with a side effect, and the call's result types. */
  List<SDValue> effect(ISD opcode, Attribute attribute, List<SDValue> inputs) {
    return builder.effect(opcode, resultTypes(), attribute, inputs);
  }

  /** The results of a node with the call's result types and flags. */
  List<SDValue> node(ISD opcode, List<SDValue> inputs) {
    return builder
        .getNode(opcode, resultTypes(), inputs, Attribute.NONE, flags(opcode))
        .getValues();
  }
}
