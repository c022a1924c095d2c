package dev.lowergen.prove.symbolic;

import dev.lowergen.prove.smt.SmtTerm;
import dev.lowergen.prove.smt.TermPool;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.semantics.Poisonable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** What all runs of one claim start from: the arguments, and the bytes in memory. */
public final class SymbolicInputs {
  /** The place of one byte. */
  public record Address(int space, SmtTerm offset) {
    static Address of(int space, SmtTerm pointer, int bytesFurther) {
      return new Address(space, pointer.add(pointer.constant(bytesFurther)));
    }

    SmtTerm isSameAs(Address other) {
      int width = Math.max(offset.width(), other.offset.width());
      SmtTerm isEqual = offset.resize(width).isEqualTo(other.offset.resize(width));
      return space == other.space ? isEqual : isEqual.constant(0);
    }
  }

  public final TermPool pool = new TermPool();

  private final SortedMap<Integer, Poisonable<SmtTerm>> arguments = new TreeMap<>();
  private final Map<Address, SmtTerm> bytes = new LinkedHashMap<>();
  private final List<String> blocks = new ArrayList<>();

  /** Those that the runs so far have asked for, by their places. None is poison. */
  public SortedMap<Integer, Poisonable<SmtTerm>> arguments() {
    return arguments;
  }

  Poisonable<SmtTerm> argument(int index, EVT type) {
    return arguments.computeIfAbsent(
        index,
        first -> Poisonable.of(type, pool.variable(type == MVT.Glue ? 1 : type.getSizeInBits())));
  }

  /** A new variable, unless the address turns out to be one that was read before. */
  public SmtTerm byteAt(Address address) {
    SmtTerm value = bytes.get(address);
    if (value == null) {
      value = pool.variable(Byte.SIZE);
      for (Map.Entry<Address, SmtTerm> earlier : bytes.entrySet()) {
        value = address.isSameAs(earlier.getKey()).select(earlier.getValue(), value);
      }
      bytes.put(address, value);
    }
    return value;
  }

  /** A number for a block's name. It is not 0, which stands for no branch. */
  SmtTerm block(String name) {
    if (!blocks.contains(name)) {
      blocks.add(name);
    }
    return pool.constant(Short.SIZE, BigInteger.valueOf(1L + blocks.indexOf(name)));
  }
}
