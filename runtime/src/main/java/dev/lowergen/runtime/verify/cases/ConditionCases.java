package dev.lowergen.runtime.verify.cases;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDValue;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Lists the recipes that compare, select or branch. */
record ConditionCases(CaseList list, EVT type, Random random) {
  private static final List<EVT> COMPARED =
      List.of(MVT.i8, MVT.i16, MVT.i32, MVT.i64, MVT.f32, MVT.f64);

  void build(Signature signature) {
    switch (signature) {
      case THREE_WAY -> threeWays();
      case SELECT ->
          selections(MVT.i1, Stream.of(MVT.i32, type.getScalarType().changeTypeToInteger()));
      case VSELECT -> selections(like(MVT.i1), Stream.of(type.changeTypeToInteger()));
      case SETCC -> {
        codes(type)
            .forEach(
                code -> setCC(list, like(random.nextBoolean() ? MVT.i1 : MVT.i32), List.of(code)));
        Stream.of(like(MVT.i1), like(MVT.i32), type.changeTypeToInteger())
            .distinct()
            .forEach(result -> setCC(list.rare(), result, codes(type)));
      }
      case SETCC_CARRY -> codes(type).forEach(this::withCarry);
      case SELECT_CC -> selectCCs();
      case BR_CC -> codes(type).forEach(this::branchCC);
      case BRCOND -> {
        list.add("", this::branch);
        list.rare().add("and a jump", draft -> jumpAfter(draft, branch(draft)));
      }
      default -> throw new IllegalStateException("no case is written for " + signature);
    }
  }

  static SDValue block(CaseDraft draft, String name) {
    return draft.dag.getNode(ISD.BasicBlock, MVT.Other, new Attribute.Symbol(name));
  }

  private void threeWays() {
    list.plain(like(MVT.i8), type, type);
    list.rare().plain(type, type, type);
    list.integers()
        .map(this::like)
        .filter(other -> !other.equals(type))
        .forEach(
            other -> {
              list.rare().plain(other, type, type);
              list.rare().plain(type, other, other);
            });
  }

  private void selections(EVT usualCondition, Stream<EVT> others) {
    list.plain(type, usualCondition, type, type);
    others
        .distinct()
        .forEach(
            condition ->
                list.rare()
                    .add(
                        "with " + condition,
                        draft ->
                            draft.node(
                                type, draft.truth(condition), draft.any(type), draft.any(type))));
  }

  private void setCC(CaseList to, EVT result, List<CondCode> codes) {
    to.add("", draft -> draft.node(result, test(draft, codes), draft.any(type), draft.any(type)));
  }

  private void withCarry(CondCode code) {
    list.add(
        "",
        draft ->
            draft.node(
                MVT.i1,
                test(draft, List.of(code)),
                draft.any(type),
                draft.any(type),
                draft.any(MVT.i1)));
  }

  private void selectCCs() {
    EVT own = type.isNumeric() ? type.getScalarType() : MVT.i32;
    codes(own).forEach(code -> selectCC(list, "", own, type, List.of(code)));
    for (EVT other : COMPARED) {
      if (!other.equals(own)) {
        selectCC(list.rare(), "comparing " + other, other, type, codes(other));
        selectCC(list.rare(), "giving " + like(other), type, like(other), codes(own));
      }
    }
  }

  private static void selectCC(
      CaseList to, String variety, EVT compared, EVT result, List<CondCode> codes) {
    to.add(
        variety,
        draft ->
            draft.node(
                result,
                test(draft, codes),
                draft.any(compared),
                draft.any(compared),
                draft.any(result),
                draft.any(result)));
  }

  private void branchCC(CondCode code) {
    list.add(
        "",
        draft ->
            draft.node(
                MVT.Other,
                test(draft, List.of(code)),
                draft.any(type),
                draft.any(type),
                block(draft, "taken")));
  }

  private SDValue branch(CaseDraft draft) {
    return draft.node(MVT.Other, draft.truth(type), block(draft, "taken"));
  }

  private static SDValue jumpAfter(CaseDraft draft, SDValue branch) {
    return draft.dag.getNode(ISD.BR, MVT.Other, branch, block(draft, "otherwise"));
  }

  private static Attribute test(CaseDraft draft, List<CondCode> codes) {
    CondCode code = draft.pick(codes);
    draft.describe(" " + code);
    return new Attribute.Condition(code);
  }

  private static List<CondCode> codes(EVT compared) {
    return Stream.of(CondCode.values())
        .filter(code -> compared.isFloatingPoint() || code.appliesToIntegers())
        .toList();
  }

  private EVT like(EVT scalar) {
    return type.changeElementType(scalar);
  }
}
