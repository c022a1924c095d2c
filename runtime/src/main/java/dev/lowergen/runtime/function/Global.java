package dev.lowergen.runtime.function;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Attribute;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/**
 * A global variable or constant of a {@link Program}.
 *
 * <pre>{@code
 * Global table =
 *     new Global("table", true, false, 4,
 *         List.of(Global.Bytes.of(new byte[] {1, 0, 0, 0}), new Global.Zeros(12)));
 * assert table.size(MVT.i32) == 16;
 * }</pre>
 *
 * @param name its symbol
 * @param isExported whether other programs can refer to it
 * @param isConstant whether it is read-only
 * @param alignment a power of two, in bytes
 * @param contents its initial contents, end to end, which also give its size
 */
public record Global(
    String name, boolean isExported, boolean isConstant, int alignment, List<Datum> contents) {
  /** A piece of a global, as an assembler's directive would give it. */
  public sealed interface Datum {
    /** Returns its size in bytes, in a program with this type of pointers. */
    long size(EVT pointer);
  }

  /**
   * Plain bytes.
   *
   * @param hex two hexadecimal digits for each, in the order of their addresses
   */
  public record Bytes(String hex) implements Datum {
    /** Makes them from an array. */
    public static Bytes of(byte[] bytes) {
      return new Bytes(HexFormat.of().formatHex(bytes));
    }

    /** Returns them as an array. */
    public byte[] toArray() {
      return HexFormat.of().parseHex(hex);
    }

    @Override
    public long size(EVT pointer) {
      return hex.length() / 2;
    }

    @Override
    public String toString() {
      return "bytes " + hex.replaceAll(".{64}(?=.)", "$0\n  bytes ");
    }
  }

  /**
   * Bytes that are all zero.
   *
   * @param count how many
   */
  public record Zeros(long count) implements Datum {
    @Override
    public long size(EVT pointer) {
      return count;
    }

    @Override
    public String toString() {
      return "zeros " + count;
    }
  }

  /**
   * A pointer.
   *
   * @param symbol the global or function that it points into
   * @param offset how many bytes further on it points
   */
  public record Address(String symbol, long offset) implements Datum {
    @Override
    public long size(EVT pointer) {
      return pointer.getStoreSize();
    }

    @Override
    public String toString() {
      return "address " + new Attribute.Symbol(symbol) + (offset == 0 ? "" : ", " + offset);
    }
  }

  /**
   * A pointer to a block, for a {@code BRIND}.
   *
   * @param function the function that has the block
   * @param block its name
   */
  public record BlockAddress(String function, String block) implements Datum {
    @Override
    public long size(EVT pointer) {
      return pointer.getStoreSize();
    }

    @Override
    public String toString() {
      return "label " + new Attribute.Symbol(function) + ", " + new Attribute.Symbol(block);
    }
  }

  /**
   * The difference {@code to - from} of two addresses, as a position-independent table holds it.
   *
   * @param bytes the size of this integer, from 1 to 8
   * @param from an {@link Address} or a {@link BlockAddress}
   * @param to an {@link Address} or a {@link BlockAddress}
   */
  public record Distance(int bytes, Datum from, Datum to) implements Datum {
    /** Checks the size and the two places. */
    public Distance {
      if (bytes < 1
          || bytes > Long.BYTES
          || !Stream.of(from, to)
              .allMatch(end -> end instanceof Address || end instanceof BlockAddress)) {
        throw new IllegalArgumentException(
            "a distance has 1 to 8 bytes, and is between two addresses");
      }
    }

    @Override
    public long size(EVT pointer) {
      return bytes;
    }

    @Override
    public String toString() {
      return "distance " + bytes + " from " + from + " to " + to;
    }
  }

  /** Checks the alignment, and copies the contents. */
  public Global {
    if (alignment < 1 || Integer.bitCount(alignment) != 1) {
      throw new IllegalArgumentException("alignment " + alignment + " is not a power of two");
    }
    contents = contents.stream().filter(datum -> datum.size(MVT.i8) > 0).toList();
  }

  /** Returns its size in bytes, in a program with this type of pointers. */
  public long size(EVT pointer) {
    return contents.stream().mapToLong(datum -> datum.size(pointer)).sum();
  }

  /** Returns the global's part of a program's text. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(isConstant ? "constant " : "global ");
    text.append(new Attribute.Symbol(name))
        .append(", align ")
        .append(alignment)
        .append(isExported ? "\n" : ", local\n");
    contents.forEach(datum -> text.append("  ").append(datum).append('\n'));
    return text.toString();
  }
}
