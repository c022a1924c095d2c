package dev.lowergen.runtime.verify;

import static dev.lowergen.runtime.verify.Handlers.handlerOf;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.TermNode;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Handlers of atomic operations. Most of the wrong ones give the right values on one thread. */
final class AtomicMistakes {
  private AtomicMistakes() {}

  static List<Handlers> all() {
    return Stream.of(
            handlerOf(
                "loads and then stores",
                ISD.ATOMIC_SWAP,
                MVT.i32,
                (node, wrong) -> {
                  if (!wrong) {
                    return Outcome.keep();
                  }
                  Term old =
                      atomic(
                          node, ISD.ATOMIC_LOAD, ordering(node), node.operand(0), node.operand(1));
                  return node.replaceWith(
                      old,
                      atomic(
                          node,
                          ISD.ATOMIC_STORE,
                          ordering(node),
                          old.result(1),
                          node.operand(2),
                          node.operand(1)));
                }),
            asSum(
                "relaxes the ordering",
                (node, wrong) ->
                    atomic(
                        node,
                        ISD.ATOMIC_LOAD_ADD,
                        wrong ? MemOperand.Ordering.MONOTONIC : ordering(node),
                        node.operand(0),
                        node.operand(1),
                        node.operand(2).negate())),
            asSum(
                "updates on the entry token",
                (node, wrong) ->
                    atomic(
                        node,
                        ISD.ATOMIC_LOAD_ADD,
                        ordering(node),
                        wrong
                            ? node.terms().term(node.terms().dag().getEntryNode())
                            : node.operand(0),
                        node.operand(1),
                        node.operand(2).negate())),
            asSum(
                "adds the complement",
                (node, wrong) ->
                    atomic(
                        node,
                        ISD.ATOMIC_LOAD_ADD,
                        ordering(node),
                        node.operand(0),
                        node.operand(1),
                        node.operand(2).not().add(wrong ? 0 : 1))),
            handlerOf(
                "compares all of a register with a narrow value",
                ISD.ATOMIC_CMP_SWAP_WITH_SUCCESS,
                MVT.i32,
                (node, wrong) -> {
                  Term old =
                      atomic(
                          node,
                          ISD.ATOMIC_CMP_SWAP,
                          ordering(node),
                          node.operands().toArray(Term[]::new));
                  int bits = wrong ? node.width() : access(node).memoryType().getSizeInBits();
                  Term same =
                      old.xor(node.operand(2))
                          .extendInPlace(ISD.ZERO_EXTEND, bits)
                          .compare(CondCode.SETEQ, 0);
                  return node.replaceWith(
                      old, same.asNumber(node.sdNode().getValueType(1)), old.result(1));
                }),
            handlerOf(
                    "stores without the fence",
                    ISD.ATOMIC_STORE,
                    MVT.i32,
                    (node, wrong) -> {
                      if (ordering(node) != MemOperand.Ordering.RELEASE) {
                        return Outcome.keep();
                      }
                      MemOperand relaxed =
                          access(node).memOperand().with(MemOperand.Ordering.NOT_ATOMIC);
                      Term chain = wrong ? node.operand(0) : fence(node, node.operand(0));
                      return Outcome.replace(
                          node.terms()
                              .dag()
                              .getTruncStore(
                                  chain.value(),
                                  node.operand(1).value(),
                                  node.operand(2).value(),
                                  access(node).memoryType(),
                                  relaxed));
                    })
                .on(tables -> tables.set(LegalizeAction.LEGAL, MVT.Other, ISD.ATOMIC_FENCE)),
            handlerOf(
                "clears memory for 0, and leaves the rest to a loop",
                ISD.ATOMIC_LOAD_UMAX,
                MVT.i32,
                (node, wrong) -> {
                  Term old =
                      atomic(
                          node,
                          wrong ? ISD.ATOMIC_LOAD_AND : ISD.ATOMIC_LOAD_OR,
                          ordering(node),
                          node.operands().toArray(Term[]::new));
                  return Handlers.isConstant(node.operand(2), 0)
                      ? node.replaceWith(old, old.result(1))
                      : null;
                }))
        .map(
            handlers ->
                handlers.on(
                    tables ->
                        Stream.of(
                                ISD.ATOMIC_LOAD,
                                ISD.ATOMIC_STORE,
                                ISD.ATOMIC_LOAD_ADD,
                                ISD.ATOMIC_LOAD_AND,
                                ISD.ATOMIC_LOAD_OR,
                                ISD.ATOMIC_CMP_SWAP)
                            .filter(opcode -> opcode != handlers.opcode())
                            .forEach(opcode -> tables.set(LegalizeAction.LEGAL, MVT.i32, opcode))))
        .toList();
  }

  private static Handlers asSum(String mistake, BiFunction<TermNode, Boolean, Term> sum) {
    return handlerOf(
        mistake,
        ISD.ATOMIC_LOAD_SUB,
        MVT.i32,
        (node, wrong) -> {
          Term old = sum.apply(node, wrong);
          return node.replaceWith(old, old.result(1));
        });
  }

  /** Another access to the place of a node. */
  private static Term atomic(
      TermNode node, ISD opcode, MemOperand.Ordering ordering, Term... operands) {
    Attribute.Access access = access(node);
    boolean stores = opcode == ISD.ATOMIC_STORE;
    return node.terms()
        .node(
            opcode,
            stores ? List.of(MVT.Other) : List.of(node.type(), MVT.Other),
            new Attribute.Access(
                stores ? LoadExtType.NON_EXTLOAD : access.extension(),
                access.memoryType(),
                access.memOperand().with(ordering)),
            operands);
  }

  private static Term fence(TermNode node, Term chain) {
    MemOperand place = MemOperand.aligned(1).with(ordering(node));
    return node.terms()
        .node(
            ISD.ATOMIC_FENCE,
            MVT.Other,
            new Attribute.Access(LoadExtType.NON_EXTLOAD, MVT.Other, place),
            chain);
  }

  private static Attribute.Access access(TermNode node) {
    return node.sdNode().getAccess().orElseThrow();
  }

  private static MemOperand.Ordering ordering(TermNode node) {
    return access(node).memOperand().ordering();
  }
}
