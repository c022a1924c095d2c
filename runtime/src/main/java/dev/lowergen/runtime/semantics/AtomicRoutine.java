package dev.lowergen.runtime.semantics;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One of C's {@code __atomic} routines.
 *
 * @param opcode what it does. A store is a swap whose result no one takes
 * @param held the type in memory
 */
public record AtomicRoutine(ISD opcode, EVT held) {
  private static final Pattern NAME = Pattern.compile("__atomic_([a-z_]+)_(1|2|4|8|16)");
  private static final Map<String, ISD> OPCODES =
      Map.ofEntries(
          Map.entry("load", ISD.ATOMIC_LOAD),
          Map.entry("store", ISD.ATOMIC_SWAP),
          Map.entry("exchange", ISD.ATOMIC_SWAP),
          Map.entry("compare_exchange", ISD.ATOMIC_CMP_SWAP),
          Map.entry("fetch_add", ISD.ATOMIC_LOAD_ADD),
          Map.entry("fetch_sub", ISD.ATOMIC_LOAD_SUB),
          Map.entry("fetch_and", ISD.ATOMIC_LOAD_AND),
          Map.entry("fetch_or", ISD.ATOMIC_LOAD_OR),
          Map.entry("fetch_xor", ISD.ATOMIC_LOAD_XOR),
          Map.entry("fetch_nand", ISD.ATOMIC_LOAD_NAND));

  /** Returns the one that has this name unless a target renames it. */
  public static Optional<AtomicRoutine> named(String name) {
    Matcher parts = NAME.matcher(name);
    return Optional.ofNullable(parts.matches() ? OPCODES.get(parts.group(1)) : null)
        .map(
            opcode ->
                new AtomicRoutine(
                    opcode, EVT.getIntegerVT(Byte.SIZE * Integer.parseInt(parts.group(2)))));
  }
}
