package dev.lowergen.importer.ir.code;

import static java.util.Map.entry;

import dev.lowergen.importer.spec.Words;
import dev.lowergen.runtime.CondCode;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The condition codes of the words that {@code icmp} and {@code fcmp} take. */
final class Predicates {
  private static final Map<String, CondCode> OF_INTEGERS =
      Map.ofEntries(
          entry("eq", CondCode.SETEQ),
          entry("ne", CondCode.SETNE),
          entry("sgt", CondCode.SETGT),
          entry("sge", CondCode.SETGE),
          entry("slt", CondCode.SETLT),
          entry("sle", CondCode.SETLE),
          entry("ugt", CondCode.SETUGT),
          entry("uge", CondCode.SETUGE),
          entry("ult", CondCode.SETULT),
          entry("ule", CondCode.SETULE));

  /** In the order of the first sixteen condition codes. */
  private static final List<String> OF_FLOATS =
      Words.list("false oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une true");

  private Predicates() {}

  static Optional<CondCode> ofIntegers(String word) {
    return Optional.ofNullable(OF_INTEGERS.get(word));
  }

  static Optional<CondCode> ofFloats(String word) {
    int index = OF_FLOATS.indexOf(word);
    return index < 0 ? Optional.empty() : Optional.of(CondCode.values()[index]);
  }
}
