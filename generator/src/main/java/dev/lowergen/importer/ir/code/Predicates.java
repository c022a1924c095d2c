package dev.lowergen.importer.ir.code;

import dev.lowergen.runtime.CondCode;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The condition codes of the words that {@code icmp} and {@code fcmp} take. */
final class Predicates {
  private static final Map<String, CondCode> OF_INTEGERS =
      Map.of(
          "eq",
          CondCode.SETEQ,
          "ne",
          CondCode.SETNE,
          "sgt",
          CondCode.SETGT,
          "sge",
          CondCode.SETGE,
          "slt",
          CondCode.SETLT,
          "sle",
          CondCode.SETLE,
          "ugt",
          CondCode.SETUGT,
          "uge",
          CondCode.SETUGE,
          "ult",
          CondCode.SETULT,
          "ule",
          CondCode.SETULE);

  /** In the order of the first sixteen condition codes. */
  private static final List<String> OF_FLOATS =
      List.of("false oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une true".split(" "));

  private Predicates() {}

  static Optional<CondCode> ofIntegers(String word) {
    return Optional.ofNullable(OF_INTEGERS.get(word));
  }

  static Optional<CondCode> ofFloats(String word) {
    int index = OF_FLOATS.indexOf(word);
    return index < 0 ? Optional.empty() : Optional.of(CondCode.values()[index]);
  }
}
