package dev.lowergen.importer.cpp;

import java.util.List;
import java.util.Random;

/**
 * Writes constructors that mix integer types, enumerations, members, references, captures and
 * overloads, and show one number in the tables. Signed values stay small, so none overflows.
 */
record RandomCpp(Random random) {
  private static final List<String> TYPES =
      List.of("bool", "signed char", "uint8_t", "short", "uint16_t", "int", "unsigned", "long");

  private static final String TEMPLATE =
      """
      enum Fixed : %s { F = 3 };
      enum Free { E = 5, Last = %s };
      static int pick(int) { return 1; }
      static int pick(unsigned) { return 2; }
      static int pick(long) { return 3; }
      static int pick(%s) { return 4; }
      struct Toy : TargetLowering {
        %s A = 7;
        %s B = %s;
        long twice(%s X) { A += 1; return 2L * X; }
        TOY, A(%s) {
          %s C = %s;
          auto Show = [%s](%s X) {
            auto Value = %s;
            setOperationAction(Value & 255, MVT::i8, Custom);
            setOperationAction(Value >> 24 & 255, MVT::i16, Custom);
            setOperationAction(Value < 0 ? 1 : 0, MVT::i32, Custom);
          };
          C %s %s;
          B = twice(%s);
          Show(%s);
        }
      };
      """;

  String constructor() {
    List<String> members = List.of("F", "E", "A", "B");
    List<String> locals = List.of("F", "E", "A", "B", "C");
    return TEMPLATE.formatted(
        any(TYPES.subList(1, TYPES.size())),
        any(List.of("6", "-1", "6u", "0x80000000")),
        any(List.of("bool", "uint8_t", "Fixed", "Free")),
        any(TYPES.subList(1, TYPES.size())),
        any(TYPES),
        expression(List.of("F", "E", "A"), 2),
        parameter(),
        expression(List.of("F", "E"), 1),
        any(TYPES),
        expression(members, 2),
        any(List.of("=", "&", "&, C", "this, &C")),
        parameter(),
        expression(List.of("F", "E", "A", "B", "C", "X"), 3),
        any(List.of("=", "+=", "-=", "^=")),
        expression(locals, 1),
        expression(locals, random.nextInt(2)),
        expression(locals, 1));
  }

  private String parameter() {
    return any(List.of("%s", "const %s &")).formatted(any(TYPES));
  }

  private String expression(List<String> names, int depth) {
    if (depth == 0) {
      return any(random.nextInt(3) > 0 ? names : List.of("1", "200", "4u", "9L", "true"));
    }
    String left = expression(names, depth - 1);
    String right = expression(names, random.nextInt(depth));
    String form =
        any(
            List.of(
                "(%s + %s)",
                "(%s - %s)",
                "(%s - %s)",
                "(%s ^ %s)",
                "(%s & %s)",
                "(%s < %s)",
                "(%s == %s)",
                "(%s / 3 + %s %% 7)",
                "(~%s | %s)",
                "(-%s >> 1)",
                "(F > 2 ? %s : %s)",
                "pick(%s)",
                "(" + any(TYPES) + ")%s"));
    return form.formatted(left, right);
  }

  private String any(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
