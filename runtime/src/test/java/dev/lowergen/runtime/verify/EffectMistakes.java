package dev.lowergen.runtime.verify;

import static dev.lowergen.runtime.verify.Handlers.handler;
import static dev.lowergen.runtime.verify.Handlers.handlerOf;
import static dev.lowergen.runtime.verify.Handlers.hook;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.LoadSDNode;
import dev.lowergen.runtime.dag.MaskedAccess;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.MemSDNode;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.StoreSDNode;
import dev.lowergen.runtime.legalize.AccessPieces;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.TermNode;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Handlers that compute the right values, and get chains or accesses wrong. */
final class EffectMistakes {
  private EffectMistakes() {}

  static List<Handlers> chains() {
    return List.of(
        handlerOf(
            "loads on the entry token",
            ISD.LOAD,
            MVT.f32,
            (node, wrong) -> asInteger(node, chain(node, wrong), place(node), false)),
        handlerOf(
            "hands on the chain that came in",
            ISD.LOAD,
            MVT.f32,
            (node, wrong) -> asInteger(node, chain(node, false), place(node), wrong)),
        handlerOf(
            "stores on the entry token",
            ISD.STORE,
            MVT.f32,
            (node, wrong) -> asInteger(node, chain(node, wrong), place(node), false)),
        handlerOf("forgets the chain of one half", ISD.LOAD, MVT.i64, EffectMistakes::inHalves),
        handler(
            "branches on the entry token",
            ISD.BR_CC,
            MVT.i32,
            (node, wrong) ->
                node.terms()
                    .node(
                        ISD.BRCOND,
                        MVT.Other,
                        node.terms().term(chain(node, wrong)),
                        node.operand(1).compare(node.sdNode().getCondCode(), node.operand(2)),
                        node.operand(3))),
        handlerOf(
            "takes a strict operation out of its chain",
            ISD.STRICT_FADD,
            MVT.f32,
            (node, wrong) -> {
              Term difference =
                  node.terms()
                      .node(
                          ISD.STRICT_FSUB,
                          node.sdNode().getValueTypes(),
                          Attribute.NONE,
                          node.operand(0),
                          node.operand(1),
                          node.operand(2).apply(ISD.FNEG));
              return node.replaceWith(difference, wrong ? node.operand(0) : difference.result(1));
            }));
  }

  static List<Handlers> flags() {
    return List.of(
        changing("drops volatile", ISD.LOAD, place -> without(place, MemOperand.Flag.VOLATILE)),
        changing("drops volatile", ISD.STORE, place -> without(place, MemOperand.Flag.VOLATILE)),
        changing(
            "drops non-temporal", ISD.STORE, place -> without(place, MemOperand.Flag.NON_TEMPORAL)),
        changing("makes all invariant", ISD.LOAD, place -> place.with(MemOperand.Flag.INVARIANT)),
        changing("loses the address space", ISD.LOAD, place -> place.inAddressSpace(0)),
        changing(
            "takes space 5 for 0",
            ISD.STORE,
            place -> place.addressSpace() == 5 ? place.inAddressSpace(0) : place),
        changing(
            "keeps 8 bits of the space",
            ISD.LOAD,
            place -> place.inAddressSpace(place.addressSpace() & 0xff)),
        hook("reads a volatile place again", ISD.SIGN_EXTEND, MVT.i64, EffectMistakes::reloaded),
        handlerOf("writes lanes that are off", ISD.MSTORE, MVT.v4i32, EffectMistakes::blended));
  }

  private static Handlers changing(String mistake, ISD opcode, UnaryOperator<MemOperand> change) {
    return handlerOf(
        mistake,
        opcode,
        MVT.f32,
        (node, wrong) ->
            asInteger(
                node, chain(node, false), wrong ? change.apply(place(node)) : place(node), false));
  }

  private static MemOperand without(MemOperand place, MemOperand.Flag flag) {
    Set<MemOperand.Flag> flags = new HashSet<>(place.flags());
    flags.remove(flag);
    return new MemOperand(place.alignment(), place.addressSpace(), place.offset(), flags);
  }

  private static MemOperand place(TermNode node) {
    return node.sdNode().getAccess().orElseThrow().memOperand();
  }

  private static SDValue chain(TermNode node, boolean fromEntry) {
    return fromEntry ? node.terms().dag().getEntryNode() : node.operand(0).value();
  }

  /** Accesses an f32 as an i32. */
  private static @Nullable Outcome asInteger(
      TermNode node, SDValue chain, MemOperand place, boolean dropsChain) {
    SelectionDAG dag = node.terms().dag();
    MemSDNode old = (MemSDNode) node.sdNode();
    if (old.getMemoryVT() != MVT.f32) {
      return null;
    } else if (old instanceof StoreSDNode) {
      return Outcome.replace(
          dag.getStore(chain, node.operand(1).bits().value(), old.getBasePtr(), place));
    }
    LoadSDNode load = dag.getLoad(MVT.i32, chain, old.getBasePtr(), place);
    return Outcome.replace(
        dag.getBitcast(MVT.f32, load.getValue(0)), dropsChain ? chain : load.getValue(1));
  }

  private static Outcome inHalves(TermNode node, boolean wrong) {
    if (((MemSDNode) node.sdNode()).getMemoryVT() != MVT.i64) {
      return Outcome.keep();
    }
    AccessPieces pieces = new AccessPieces(node);
    Term low = pieces.load(LoadExtType.NON_EXTLOAD, MVT.i32, MVT.i32, 0);
    Term high = pieces.load(LoadExtType.NON_EXTLOAD, MVT.i32, MVT.i32, 4);
    return node.replaceWith(low.join(high), wrong ? low.result(1) : pieces.chain());
  }

  private static @Nullable Term reloaded(TermNode node, boolean wrong) {
    if (!(node.operand(0).value().node() instanceof LoadSDNode load)
        || load.getValueType(0) != MVT.i32
        || load.getMemoryVT() != MVT.i32
        || (load.isVolatile() && !wrong)) {
      return null;
    }
    SelectionDAG dag = node.terms().dag();
    LoadSDNode wide =
        dag.getExtLoad(
            LoadExtType.SEXTLOAD,
            node.type(),
            load.getChain(),
            load.getBasePtr(),
            MVT.i32,
            load.getMemOperand());
    dag.replaceAllUsesWith(
        load.getValue(1), dag.getTokenFactor(List.of(load.getValue(1), wide.getValue(1))));
    return node.terms().term(wide.getValue(0));
  }

  /** Wrongly, it loads the first lane and stores it back. */
  private static Outcome blended(TermNode node, boolean wrong) {
    MaskedAccess access = new MaskedAccess(node.sdNode());
    MemOperand place = place(node);
    if (!wrong || !place.flags().isEmpty() || node.operand(0).is(ISD.STORE)) {
      return Outcome.keep();
    }
    SelectionDAG dag = node.terms().dag();
    SDValue address = node.operand(access.addressOperand()).value();
    LoadSDNode old =
        dag.getExtLoad(LoadExtType.ZEXTLOAD, MVT.i32, chain(node, false), address, MVT.i8, place);
    SDValue back = dag.getTruncStore(old.getValue(1), old.getValue(0), address, MVT.i8, place);
    return node.replaceWith(node.withOperand(0, node.terms().term(back)));
  }
}
