package dev.lowergen.runtime.legalize.rules.function;

import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.function.convention.CallingConvention;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.Chains;
import dev.lowergen.runtime.legalize.context.EnclosingFunction;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.context.RuleNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The callee's side of the calling convention: where its arguments arrive and its results leave.
 */
public record CalleeSide(RuleContext context, EnclosingFunction function) {
  /** Empty for a graph that is no block of a function. */
  public static Optional<CalleeSide> of(RuleContext context) {
    return context.function().map(function -> new CalleeSide(context, function));
  }

  /** An argument, put together from where it arrives. */
  public Term argument(int index) {
    PassedValue passed = new PassedValue(context, function.type().parameters().get(index));
    return passed.placed().isByReference()
        ? Chains.load(
            passed.placed().type(), Chains.start(context), piece(index, 0), passed.place())
        : passed.join(
            IntStream.range(0, passed.placed().pieces().size())
                .mapToObj(part -> piece(index, part))
                .toList());
  }

  /**
   * The chain that all else in the entry waits for. It saves the registers that may hold variadic
   * arguments, and passes the addresses for the results on to the other blocks.
   */
  public Term prologue() {
    FunctionType type = function.type();
    List<Term> chains = new ArrayList<>();
    for (int i = type.declared().size(); i < type.parameters().size(); i++) {
      Term saved = piece(i, 0);
      int offset = (i - type.parameters().size()) * saved.type().getStoreSize();
      chains.add(
          Chains.store(
              Chains.start(context), saved, stackArguments().add(offset), placeAt(offset)));
    }
    for (int i = 0; i < function.resultAddresses().size(); i++) {
      chains.add(
          context.node(
              FunctionOpcode.LIVE_OUT,
              MVT.Other,
              function.resultAddresses().get(i),
              piece(type.parameters().size() + i, 0)));
    }
    return Chains.all(context, chains);
  }

  Term variadicArguments() {
    return stackArguments()
        .add(new CallingConvention(context.tables()).variadicOffset(function.type()));
  }

  /**
   * Splits a return's results into parts, and stores those that go by reference. Null if that is
   * done already.
   */
  @Nullable Term leave(RuleNode node) {
    FunctionType type = function.type();
    List<Term> results = node.operands().subList(1, node.sdNode().getNumOperands());
    if (results.stream().map(Term::type).toList().equals(FunctionType.partTypes(type.outputs()))) {
      return null;
    }
    List<Term> stores = new ArrayList<>();
    List<Term> operands = new ArrayList<>();
    for (int i = 0; i < results.size(); i++) {
      PassedValue passed = new PassedValue(context, type.results().get(i));
      if (passed.placed().isByReference()) {
        stores.add(
            Chains.store(
                node.operand(0), results.get(i), addressOfResult(stores.size()), passed.place()));
      } else {
        operands.addAll(passed.split(results.get(i)));
      }
    }
    operands.add(0, stores.isEmpty() ? node.operand(0) : Chains.all(context, stores));
    return node.with(List.of(MVT.Other), operands);
  }

  private Term addressOfResult(int number) {
    return function.role() != EnclosingFunction.Role.OTHER
        ? piece(function.type().parameters().size() + number, 0)
        : context.node(
            FunctionOpcode.LIVE_IN,
            context.types().pointer(0),
            function.resultAddresses().get(number));
  }

  private Term piece(int input, int part) {
    FunctionType.Piece piece = function.type().inputs().get(input).pieces().get(part);
    return piece.register().isPresent()
        ? context.node(PseudoOpcode.Argument, piece.type(), new Attribute.Input(input, part))
        : Chains.load(
            piece.type(),
            Chains.start(context),
            stackArguments().add(piece.offset()),
            placeAt(piece.offset()).with(MemOperand.Flag.INVARIANT));
  }

  private Term stackArguments() {
    return context.node(FunctionOpcode.STACK_ARGUMENTS, context.types().pointer(0));
  }

  private MemOperand placeAt(int offset) {
    return MemOperand.aligned(Integer.lowestOneBit(offset | context.tables().getStackAlignment()));
  }
}
