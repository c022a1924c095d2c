package dev.lowergen;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Makes a class with five features, whose rules depend on them through every kind of statement and
 * every kind of read. Its one def sets none of them.
 */
public final class RandomFeatureSpec {
  public static final List<String> FEATURES = List.of("hasA", "hasB", "hasC", "hasD", "hasE");

  private static final String START =
      """
      class Chip {
        feature hasA, hasB, hasC;
        feature hasD implies hasC;
        feature hasE implies %s;
        int width = hasA ? 64 : 32;
        MVT word = MVT::getIntegerVT(width);
        list<MVT> floats = hasD ? [f32, f64] : hasC ? [f32] : [];
        opcode OWN;
        addRegisterClass(word, R);
        var n = 0;
        var vt = i8;
        function bump(int by) {
          n = n + by;
          setOperationAction(ROTL, vt, n %% 2 == 0 ? Custom : Expand);
          if hasB && n > 2 then return n;
          return hasE ? 1 : 2;
        }
        multiclass Both<MVT type, bit flag> {
          setOperationAction(OWN, type, Expand);
          if flag then return;
          type = hasC ? type : i16;
          setOperationAction(CTPOP, type, Promote);
        }
      """;

  private final Random random;
  private int names;

  private RandomFeatureSpec(long seed) {
    this.random = new Random(seed);
  }

  public static String spec(long seed) {
    RandomFeatureSpec maker = new RandomFeatureSpec(seed);
    return START.formatted(maker.pick("hasA", "hasB", "hasD"))
        + maker.statements(25, 3, false)
        + "}\ndef Plain : Chip;\n";
  }

  private String statements(int count, int depth, boolean inLoop) {
    return IntStream.range(0, count)
        .mapToObj(i -> statement(depth, inLoop) + "\n")
        .collect(joining());
  }

  private String block(int depth, boolean inLoop) {
    return "{\n" + statements(1 + random.nextInt(3), depth - 1, inLoop) + "}";
  }

  private String statement(int depth, boolean inLoop) {
    String name = "x" + names++;
    return switch (random.nextInt(depth > 0 ? 16 : 10)) {
      case 0 -> "n = " + number(2) + ";";
      case 1 -> "vt = " + type() + ";";
      case 2 -> "defm : Both<" + type() + ", (" + test(1) + ")>;";
      case 3 -> inLoop ? "if " + test(1) + " then " + pick("break;", "continue;") : rule();
      case 10, 11 -> "if " + test(2) + " then " + block(depth, inLoop);
      case 12 ->
          "if %s then %s else %s".formatted(test(2), block(depth, inLoop), block(depth, inLoop));
      case 13 ->
          "foreach %1$s = %2$s in { vt = %1$s; %3$s }"
              .formatted(name, pick("floats", "[i8, word]", "[v4i32, v2i16]"), block(depth, true));
      case 14 ->
          "var %1$s = 0; while %1$s < (%2$s ? 3 : 1), %1$s = %1$s + 1 do %3$s"
              .formatted(name, test(1), block(depth, true));
      case 15 ->
          "switch (%s) %% 3 { case 0: %s case (hasB ? 1 : 2): %s break; default: %s }"
              .formatted(number(1), rule(), block(depth, inLoop), rule());
      default -> rule();
    };
  }

  private String rule() {
    String action =
        pick("Legal", "Promote", "Expand", "Custom", "(" + test(0) + " ? LibCall : Legal)");
    return switch (random.nextInt(18)) {
      case 0, 1 -> "addRegisterClass(" + type() + ", " + pick("R", "F") + ");";
      case 2 -> "setOperationPromotedToType(%s, %s, %s);".formatted(opcode(), type(), type());
      case 3 -> "setLoadExtAction(EXTLOAD, %s, %s, %s);".formatted(type(), type(), action);
      case 4 -> "setTruncStoreAction(MVT::integer_valuetypes(), %s, %s);".formatted(type(), action);
      case 5 -> "setTargetDAGCombine(" + opcode() + ");";
      case 6 -> "setPointerTy(" + pick("word", "i16, 1", "i32, (hasB ? 1 : 2)") + ");";
      case 7 ->
          "setPreferredVectorAction(v2i16, " + pick("TypeSplitVector", "TypeWidenVector") + ");";
      case 8 -> "setLibcallName(RTLIB::MUL_I64, " + pick("none", "hasC ? \"m\" : \"n\"") + ");";
      case 9 ->
          pick(
              "computeRegisterProperties();",
              "setSoftPromoteHalfType(hasB);",
              "setLittleEndian(!hasE);",
              "setBooleanContents(ZeroOrOneBooleanContent);",
              "setTypeAction(i8, TypePromoteInteger, word);",
              "setSetCCResultType(f32, i8);",
              "setIntTy(i16);",
              "allowMisalignedMemoryAccesses(vt, 1, 3);",
              "setArgumentRegisters(word, [\"r\"]);");
      default -> "setOperationAction(%s, %s, %s);".formatted(opcode(), type(), action);
    };
  }

  private String test(int depth) {
    return switch (random.nextInt(depth > 0 ? 12 : 7)) {
      case 0 -> "isTypeLegal(" + type() + ")";
      case 1 -> "isOperationLegalOrCustom(%s, %s)".formatted(opcode(), type());
      case 2 ->
          pick(
              "getTypeAction(vt) == TypeLegal",
              "getTypeToTransformTo(v2i16) == v4i32",
              "getPointerTy(1) == i32",
              "hasTargetDAGCombine(ADD)",
              "getLibcallName(RTLIB::MUL_I128) == none",
              "getTypeToPromoteTo(ADD, i8) == word");
      case 7, 8 -> "(" + test(depth - 1) + pick(" && ", " || ") + test(depth - 1) + ")";
      case 9 -> "!(" + test(depth - 1) + ")";
      case 10, 11 -> "(" + number(1) + ") % 2 == 0";
      default -> pick(FEATURES.toArray(String[]::new));
    };
  }

  /** A call that changes a variable stands among reads of it, on both sides. */
  private String number(int depth) {
    return depth > 0
        ? number(depth - 1) + " + " + number(depth - 1)
        : pick("n % 5", "bump(1)", "bump(hasC ? 1 : 2)", "width", "!size(floats)");
  }

  private String opcode() {
    return pick("ADD", "MUL", "ROTL", "CTPOP", "OWN");
  }

  private String type() {
    return pick("i8", "i16", "i32", "f32", "v4i32", "word", "vt", "(hasB ? i16 : f16)");
  }

  private String pick(String... texts) {
    return texts[random.nextInt(texts.length)];
  }
}
