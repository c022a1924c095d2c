package dev.lowergen.lowering;

import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Release;
import dev.lowergen.runtime.Signature;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Makes specs: plausible ones, as a backend's author might write, and wild ones. The seeds go
 * through the built-in releases, and every third has unusual words.
 */
final class RandomTargets {
  /** What every machine has, on all the types that it has registers for. */
  private static final Set<ISD> MOVES =
      EnumSet.of(ISD.LOAD, ISD.STORE, ISD.BITCAST, ISD.Constant, ISD.FrameIndex, ISD.ConstantPool);

  /** What every machine has on scalars, and most have on vectors. */
  private static final Set<ISD> BASICS =
      EnumSet.of(
          ISD.ADD,
          ISD.SUB,
          ISD.AND,
          ISD.OR,
          ISD.XOR,
          ISD.SHL,
          ISD.SRL,
          ISD.TRUNCATE,
          ISD.ANY_EXTEND);

  private static final List<List<MVT>> INTEGERS =
      List.of(
          List.of(MVT.i32),
          List.of(MVT.i64),
          List.of(MVT.i32, MVT.i64),
          List.of(MVT.i16),
          List.of(MVT.i8, MVT.i16),
          List.of(MVT.i8, MVT.i16, MVT.i32, MVT.i64),
          List.of(MVT.i1, MVT.i32),
          List.of(MVT.i1, MVT.i16, MVT.i32, MVT.i64));
  private static final List<List<MVT>> FLOATS =
      List.of(
          List.of(),
          List.of(MVT.f32),
          List.of(MVT.f32, MVT.f64),
          List.of(MVT.f16, MVT.f32, MVT.f64),
          List.of(MVT.bf16, MVT.f16, MVT.f32),
          List.of(MVT.f64, MVT.f128));
  private static final List<List<MVT>> VECTORS =
      List.of(
          List.of(),
          List.of(MVT.v16i8, MVT.v8i16, MVT.v4i32, MVT.v2i64, MVT.v4f32, MVT.v2f64),
          List.of(MVT.v8i8, MVT.v4i16, MVT.v2i32, MVT.v1i64, MVT.v2f32, MVT.v4i32, MVT.v2i64),
          List.of(MVT.v4i8, MVT.v2i16, MVT.v2f16),
          List.of(MVT.v2i32, MVT.v3i32, MVT.v4i32, MVT.v3f32),
          List.of(MVT.v2i1, MVT.v4i1, MVT.v8i1, MVT.v4i32, MVT.v8i16, MVT.v2i64),
          List.of(MVT.v4f32));

  /** Words that are no power of two or very wide, alone and among other integers. */
  private static final List<String> UNUSUAL_INTEGERS =
      List.of(
          "i24",
          "i8 i16 i24",
          "i24 i48",
          "i24 i32",
          "i36",
          "i8 i16 i36",
          "i9 i18 i36",
          "i18",
          "i16 i20",
          "i25",
          "i32 i40",
          "i48",
          "i1 i60",
          "i256",
          "i8 i256");

  private static final List<String> OWN_VECTORS =
      List.of("v2i24 v4i24", "v3i24 v9i8", "v2i36 v4i18", "v4i12 v2i24 v6i8", "v2i48");

  private final Random random;
  private final boolean wild;
  private final StringBuilder spec = new StringBuilder();
  private final List<EVT> legal = new ArrayList<>();
  private final int number;
  private final boolean unusual;

  private RandomTargets(long seed, boolean wild) {
    this.random = new Random(seed);
    this.wild = wild;
    this.number = Release.builtIn().get((int) (seed / 3 % Release.builtIn().size()));
    this.unusual = seed % 3 == 2;
  }

  static String plausible(long seed) {
    return new RandomTargets(seed, false).spec();
  }

  static String wild(long seed) {
    return new RandomTargets(seed, true).spec();
  }

  private String spec() {
    legal.addAll(unusual ? types(pick(UNUSUAL_INTEGERS)) : pick(INTEGERS));
    legal.addAll(pick(FLOATS));
    legal.addAll(unusual && random.nextBoolean() ? types(pick(OWN_VECTORS)) : pick(VECTORS));
    // A declared type need not be legal.
    List<EVT> declared =
        Stream.concat(legal.stream(), types(unusual ? "i12 i48" : "i96").stream())
            .distinct()
            .toList();
    Release release = Release.llvm(number).withTypes(declared);
    spec.append("llvm " + number + ";\n");
    declared.forEach(type -> spec.append("type " + type + ";\n"));
    rule("addRegisterClass", legal, "R");
    rule(
        "setBooleanContents",
        pick(List.of(BooleanContent.values())),
        pick(List.of(BooleanContent.values())));
    rule("setBooleanVectorContents", pick(List.of(BooleanContent.values())));
    rule("setLittleEndian", random.nextBoolean());
    sometimes(0.3, "setSoftPromoteHalfType", true);
    sometimes(
        0.4,
        "setPreferredVectorAction",
        "MVT::fixedlen_vector_valuetypes()",
        pick(List.of("TypeWidenVector", "TypeSplitVector")));
    sometimes(
        legal.contains(MVT.i1) ? 0.8 : 0.1, "setSetCCResultType", "MVT::all_valuetypes()", "i1");
    sometimes(0.3, "setScalarShiftAmountTy", pick(List.of("i8", "i16", "i32")));
    sometimes(0.3, "allowMisalignedMemoryAccesses", legal);
    sometimes(0.2, "setLibcallName", "RTLIB::SHL_I16...RTLIB::UREM_I128", "none");
    double share = pick(List.of(0.1, 0.4, 0.9));
    legal.forEach(type -> cells(release, type, share));
    sometimes(share, "setOperationAction", "SIGN_EXTEND_INREG", "i1...i32", "Expand");
    return spec.toString();
  }

  private static List<EVT> types(String names) {
    return Stream.of(names.split(" ", -1)).map(name -> EVT.parse(name).orElseThrow()).toList();
  }

  private void cells(Release release, EVT type, double share) {
    for (ISD opcode : release.opcodes()) {
      boolean essential = MOVES.contains(opcode) || (BASICS.contains(opcode) && !type.isVector());
      double chance = essential ? (wild ? 0.05 : 0) : BASICS.contains(opcode) ? 0.2 : share;
      if (opcode.signature() == Signature.UNCHECKED || random.nextDouble() >= chance) {
        continue;
      }
      String action =
          pick(List.of("Expand", "Expand", "Expand", "Legal", "Custom", "LibCall", "Promote"));
      if (action.equals("Promote") && random.nextBoolean()) {
        rule("setOperationPromotedToType", opcode, type, pick(legal));
      } else {
        rule("setOperationAction", opcode, type, action);
      }
    }
    for (CondCode code : CondCode.values()) {
      sometimes(
          share * 0.7,
          "setCondCodeAction",
          code,
          type,
          pick(List.of("Expand", "Expand", "Custom")));
    }
    for (EVT memory :
        release.types().stream().filter(m -> m.hasSameLanes(type) && m.bitsLT(type)).toList()) {
      // A machine with no access to single bytes cannot keep to an object's bounds.
      double missing = memory == MVT.i8 && !wild ? 0 : share;
      sometimes(share, "setLoadExtAction", "SEXTLOAD", type, memory, "Expand");
      sometimes(
          missing,
          "setLoadExtAction",
          pick(List.of("EXTLOAD", "ZEXTLOAD", "[EXTLOAD, ZEXTLOAD]")),
          type,
          memory,
          pick(List.of("Expand", "Promote", "Custom")));
      sometimes(missing, "setTruncStoreAction", type, memory, "Expand");
    }
  }

  private void sometimes(double chance, String rule, Object... arguments) {
    if (random.nextDouble() < chance) {
      rule(rule, arguments);
    }
  }

  private void rule(String rule, Object... arguments) {
    spec.append(
        Stream.of(arguments).map(Object::toString).collect(joining(", ", rule + "(", ");\n")));
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
