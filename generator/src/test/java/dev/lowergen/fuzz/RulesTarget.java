package dev.lowergen.fuzz;

import java.util.List;
import java.util.Map;

/** The rules that set tables, and the statements around them. */
final class RulesTarget extends TemplateTarget {
  private static final Map<String, List<String>> CHOICES =
      Map.ofEntries(
          choice(
              "S",
              """
              {} | addRegisterClass($T, R); | addRegisterClass($L, R); | computeRegisterProperties();
              | setOperationAction($O, $L, $A); | setOperationAction([$O, $O], $T, $A);
              | setOperationPromotedToType($O, $L, $T); | AddPromotedToType($O, $T, $T);
              | AddPromotedToType($O, $T, none); | setLoadExtAction($X, $T, $L, $A);
              | setAtomicLoadExtAction($X, $T, $T, $A); | setTruncStoreAction($T, $L, $A);
              | setCondCodeAction($C, $T, $A); | setCondCodeAction(SETFALSE...$C, $T, $A);
              | setCondCodeAction($C...SETTRUE2, $T, $A); | setIndexedLoadAction([UNINDEXED, POST_INC], $T, $A);
              | setTargetDAGCombine($O); | setTypeAction($T, $Y, $E); | setSoftPromoteHalfType($B);
              | setPreferredVectorAction($V, $Y); | setPointerTy($I, 1); | setScalarShiftAmountTy($I);
              | setSetCCResultType($T, $I); | allowMisalignedMemoryAccesses($L, 2, [0, 3]);
              | addPattern($O, $L); | addCondCodePattern($C, $T); | addLoadExtPattern($X, $T, $T);
              | handler Group = [$O, $O]; | defm : Shared<$T>; | if $B then { $S } else $S
              | foreach vt = $L in { $S $S } | switch $T { case $T: $S break; default: $S }
              | setArgumentRegisters($L, ["a", "b"]); | setPassedAs($T, $T); | setStackAlignment($N);
              | setAlignedRegisterPairs($B); | { defvar x = [$E, $N, $B]; }
              """),
          choice(
              "T",
              """
              i32 | vt | i1 | i8 | i16 | i64 | i128 | f16 | bf16 | f32 | f64 | f80 | ppcf128 | Other
              | Glue | Untyped | x86mmx | $V | $I | !cast<MVT>($N)
              """),
          choice("I", "i32 | i1 | i2 | i8 | i64 | i128"),
          choice(
              "V",
              "v4i32 | v1i1 | v1i64 | v2i1 | v3i32 | v2f16 | v2bf16 | v4f32 | v2i64 | nxv1i8 | nxv2f32"),
          choice(
              "L",
              """
              i32 | $T | [$T, $T] | [] | MVT::integer_valuetypes() | MVT::fp_valuetypes()
              | !filter(vt, [$T, $T, $T], $B)
              """),
          choice(
              "E",
              """
              i32 | $T | EVT::i24 | EVT::v5i8 | EVT::i1048576 | EVT::nxv3f32 | getTypeToTransformTo($E)
              | $E.changeTypeToInteger() | $E.getScalarType() | $E.changeElementType($E)
              | $V.getHalfNumVectorElementsVT() | $V.getDoubleNumVectorElementsVT()
              | EVT::getVectorVT($E, $N) | EVT::getIntegerVT($N) | getPointerTy($N)
              """),
          choice("N", "1 | 3 | 16 | 100 | 200 | $N + $N | $E.getSizeInBits() | $E.getStoreSize()"),
          choice(
              "B",
              """
              true | wide | !$B | isTypeLegal($E) | isOperationLegalOrCustom($O, $E) | $E.isInteger()
              | getTypeAction($E) == $Y | $E.bitsLT($E) | getTypeToPromoteTo($O, $E) == none
              | isLoadExtLegal($X, $E, $E) | getBooleanContents($E) == UndefinedBooleanContent
              """),
          choice(
              "O",
              """
              ADD | SELECT | SELECT_CC | SETCC | BRCOND | BR_CC | LOAD | STORE | SINT_TO_FP
              | FP_TO_UINT | FADD | FMA | BITCAST | SIGN_EXTEND_INREG | OWN | !cast<Opcode>($N + $N)
              """),
          choice("A", "Expand | Promote | Custom | Legal | LibCall | getOperationAction($O, $E)"),
          choice("C", "SETEQ | SETNE | SETLT | SETUGE | SETOEQ | SETO | SETUO | SETUNE"),
          choice("X", "EXTLOAD | SEXTLOAD | ZEXTLOAD | NON_EXTLOAD"),
          choice(
              "Y",
              """
              TypeLegal | TypePromoteInteger | TypeWidenVector | TypeSplitVector
              | TypeScalarizeVector | TypeExpandInteger | TypeSoftenFloat
              """));

  RulesTarget() {
    super(
        CHOICES,
        """
        defvar vt = i32;
        multiclass Shared<MVT vt> { setOperationAction([ADD, SELECT], vt, Expand); }
        class Family {
        feature wide;
        opcode OWN;
        %s}
        def Narrow : Family;
        def Wide : Family { let wide = true; }
        """);
  }
}
