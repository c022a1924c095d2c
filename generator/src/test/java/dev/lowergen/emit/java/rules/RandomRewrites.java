package dev.lowergen.emit.java.rules;

import java.util.List;
import java.util.Random;

/** Writes specs whose rules overlap a great deal. Each rule's result tells that it was the one. */
record RandomRewrites(Random random) {
  private static final List<String> TYPES = List.of("i8", "i16", "i32", "i64");
  private static final List<String> OPCODES = List.of("add", "sub", "xor", "shl", "udiv");
  private static final List<String> CODES = List.of("seteq", "setne", "setlt", "setugt");
  private static final List<String> NUMBERS =
      List.of("0", "1", "-1", "7", "63", "64", "0x7fffffff", "0x80000000", "-0x7fffffffffffffff");
  private static final List<String> FORMULAS =
      List.of(
          """
          (@ + @);(@ - @);(-@);(@ * @);(@ / @);(@ % @);!shl(@, @);!sra(@, @);!and(@, @);!or(@, @)
          !xor(@, @);!sext(@, @);!zext(@, @);!logtwo(@);trailingZeros(@);!if(@, @, @);isPowerOf2(@)
          !not(@);(@ && @);(@ || @);(@ == @);(@ != @);(@ < @);(@ <= @);(@ > @);(@ >= @)"""
              .split("[;\n]"));
  private static final String START =
      """
      addRegisterClass([i8, i16, i32, i64], GPR);
      setBooleanContents(ZeroOrOneBooleanContent);
      immediate small = -2...5;
      node MARK;
      """;

  String patterns(int count) {
    StringBuilder spec = new StringBuilder(START);
    for (int i = 0; i < count; i++) {
      String type = pick(TYPES);
      String source =
          "(%s %s:$a, %s)".formatted(pick(OPCODES.subList(0, 2)), type, pattern(type, 2));
      spec.append(
          "def : Combine<%s, (MARK $a, (i32 %d)), %d>%s;\n"
              .formatted(
                  source, i, random.nextInt(2), random.nextInt(4) == 0 ? " if hasOneUse($a)" : ""));
    }
    return spec.toString();
  }

  String formulas(int count) {
    StringBuilder spec = new StringBuilder(START);
    for (int i = 0; i < count; i++) {
      spec.append(
          "def : Combine<(i64 (MARK (i32 %d), (i64 imm:$a), (i16 imm:$b))), !xor(1, %s)> if %s;\n"
              .formatted(i, formula(3), formula(2)));
    }
    return spec.toString();
  }

  private String pattern(String type, int depth) {
    if (depth > 0 && random.nextInt(8) == 0) {
      return "(select (%s $a, %s), $a, $b)".formatted(pick(CODES), pattern(type, 0));
    } else if (depth > 0 && random.nextInt(depth * 4) > 0) {
      return "(%s (%s %s, %s))"
          .formatted(type, pick(OPCODES), pattern(type, depth - 1), pattern(type, depth - 1));
    }
    String fresh = "$v" + random.nextInt(Integer.MAX_VALUE);
    return pick(
        List.of("$a", "$b", fresh, "imm:" + fresh, "small:" + fresh, "0", "1", "-1", "255"));
  }

  /** Each operator has an operand with a variable, so that the spec leaves it to the matcher. */
  private String formula(int depth) {
    if (depth == 0 || random.nextInt(6) == 0) {
      return pick(List.of("$a", "$b", "$b", "signBits($a)", "hasOneUse($b)"));
    }
    String[] parts = pick(FORMULAS).split("@", -1);
    int variable = random.nextInt(parts.length - 1);
    StringBuilder text = new StringBuilder(parts[0]);
    for (int i = 1; i < parts.length; i++) {
      boolean isNumber = i - 1 != variable && random.nextBoolean();
      text.append(isNumber ? pick(NUMBERS) : formula(depth - 1)).append(parts[i]);
    }
    return text.toString();
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
