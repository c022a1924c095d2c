package dev.lowergen.importer.ir.code;

import dev.lowergen.grammar.IrParser;
import dev.lowergen.grammar.IrParser.ArgumentContext;
import dev.lowergen.grammar.IrParser.AttributeContext;
import dev.lowergen.grammar.IrParser.CallContext;
import dev.lowergen.grammar.IrParser.FunctionContext;
import dev.lowergen.grammar.IrParser.ParameterContext;
import dev.lowergen.importer.ir.syntax.IrMistake;
import dev.lowergen.importer.ir.syntax.Literals;
import dev.lowergen.importer.ir.types.IrType;
import dev.lowergen.importer.ir.values.Attributes;
import dev.lowergen.importer.ir.values.ModuleScope;
import dev.lowergen.importer.ir.values.Operands;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.function.FunctionBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.antlr.v4.runtime.Token;

/** Translates calls. */
record Calls(ModuleScope module, FunctionBuilder builder, Operands operands) {
  List<SDValue> translate(CallContext call) {
    Attributes before = new Attributes(call.before).requireKnown();
    new Attributes(call.after).requireKnown();
    Token callee = call.callee.start;
    boolean isDirect = callee.getType() == IrParser.GLOBAL;
    if (isDirect && Literals.name(callee).startsWith(Intrinsics.PREFIX)) {
      return Intrinsics.translate(new IntrinsicCall(module, builder, operands, call));
    } else if (!call.bundles.isEmpty()) {
      throw IrMistake.unsupported(call.bundles.get(0), "operand bundles");
    }
    // A direct call also has the attributes that its function is declared with.
    FunctionContext declared =
        isDirect && module.symbol(callee).entity() instanceof FunctionContext function
            ? function
            : null;
    List<ParameterContext> parameters = declared == null ? List.of() : declared.inputs.items;
    int fixed = fixedArguments(call);
    SignatureBuilder signature = new SignatureBuilder(module);
    List<SDValue> arguments = new ArrayList<>();
    for (int i = 0; i <= call.arguments.size(); i++) {
      if (i == fixed) {
        signature.startVariadic();
      }
      if (i < call.arguments.size()) {
        ArgumentContext argument = call.arguments.get(i);
        Attributes attributes =
            new Attributes(argument.attributes)
                .requireKnown()
                .and(i < parameters.size() ? parameters.get(i).attributes : List.of());
        arguments.addAll(pass(argument, attributes, signature));
      }
    }
    return builder.call(
        operands.single(module.pointer, call.callee),
        signature.build(call.result, declared == null ? before : before.and(declared.before)),
        arguments);
  }

  /** How many arguments come before the variadic ones; -1 if the function is not variadic. */
  private static int fixedArguments(CallContext call) {
    if (call.inputs == null) {
      return -1;
    }
    List<ParameterContext> items = call.inputs.items;
    boolean isVariadic = !items.isEmpty() && items.get(items.size() - 1).dots != null;
    int fixed = items.size() - (isVariadic ? 1 : 0);
    if (isVariadic ? call.arguments.size() < fixed : call.arguments.size() != fixed) {
      throw IrMistake.wrong(
          call.callee.start,
          "the call has " + call.arguments.size() + " arguments, and its type " + fixed);
    }
    return isVariadic ? fixed : -1;
  }

  private List<SDValue> pass(
      ArgumentContext argument, Attributes attributes, SignatureBuilder signature) {
    if (argument.of == null) {
      throw IrMistake.wrong(argument.start, "only an intrinsic takes metadata");
    }
    signature.add(argument.of, attributes);
    Optional<AttributeContext> byValue = attributes.find("byval");
    if (byValue.isEmpty() || byValue.get().of == null) {
      return operands.parts(module.types.read(argument.of), argument.is);
    } else if (signature.isVariadic()) {
      throw IrMistake.unsupported(argument.start, "variadic arguments with 'byval'");
    }
    // The function may change what it gets, so it gets a copy.
    IrType type = module.types.read(byValue.get().of);
    if (type.size() > Integer.MAX_VALUE) {
      throw IrMistake.unsupported(argument.start, "arguments of " + type.size() + " bytes");
    }
    int alignment = attributes.alignment(1);
    SDValue copy = builder.allocate((int) type.size(), Math.max(alignment, type.alignment()));
    builder.copy(
        copy,
        operands.single(module.pointer, argument.is),
        builder.getConstant(type.size(), module.pointer),
        MemOperand.aligned(alignment));
    return List.of(copy);
  }

  /**
   * Clang lowers {@code va_arg} itself, to loads that follow its target's layout of arguments.
   * Those loads are right only for a target whose layout is that of {@code VariadicLayout}.
   */
  static void requireKnownVariadicLayout(ModuleScope module, Token at) {
    String triple = module.triple.orElse("riscv");
    if (!triple.startsWith("riscv") || module.abi.filter(abi -> abi.endsWith("e")).isPresent()) {
      throw IrMistake.unsupported(
          at,
          "a va_list must be one pointer, into slots as RISC-V has them, so variadic functions for "
              + triple
              + module.abi.map(abi -> " with " + abi).orElse(""));
    }
  }
}
