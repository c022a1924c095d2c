package dev.lowergen.importer.ir.code;

import dev.lowergen.importer.ir.syntax.IrMistake;
import dev.lowergen.importer.ir.syntax.Literals;
import dev.lowergen.runtime.dag.SDValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** The names of one function's values and blocks. What the file does not name gets a number. */
final class LocalNames {
  /** What a name with {@code %} stands for. */
  sealed interface Local permits Value, IrBlock {}

  /** A parameter or a result. */
  static final class Value implements Local {
    /** Null until its definition has been translated. */
    @Nullable List<SDValue> parts;
  }

  /** Most names are numbers that count up from 0, and those need no hash table. */
  private final List<Local> numbered = new ArrayList<>();

  private final Map<String, Local> others = new HashMap<>();
  private long nextNumber;

  /** The name in a token, or the next number if there is no token. */
  String nameOrNumber(@Nullable Token written) {
    return written == null ? Long.toString(nextNumber) : Literals.name(written);
  }

  void define(String name, Local meaning, Token at) {
    if (find(name) != null) {
      throw IrMistake.wrong(at, "%" + name + " is defined twice");
    }
    long number = numberIn(name);
    if (number == numbered.size() && !hasLeadingZero(name)) {
      numbered.add(meaning);
    } else {
      others.put(name, meaning);
    }
    nextNumber = number < 0 ? nextNumber : number + 1;
  }

  @Nullable Local find(String name) {
    long number = numberIn(name);
    if (number >= 0 && number < numbered.size() && !hasLeadingZero(name)) {
      return numbered.get((int) number);
    }
    return others.isEmpty() ? null : others.get(name);
  }

  private static boolean hasLeadingZero(String digits) {
    return digits.length() > 1 && digits.charAt(0) == '0';
  }

  /** Negative, unless the name is a number that fits a long. */
  private static long numberIn(String name) {
    long number = name.isEmpty() || name.length() >= 18 ? -1 : 0;
    for (int i = 0; i < name.length() && number >= 0; i++) {
      char digit = name.charAt(i);
      number = digit >= '0' && digit <= '9' ? 10 * number + (digit - '0') : -1;
    }
    return number;
  }
}
