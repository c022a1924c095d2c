package dev.lowergen.runtime.dag;

import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.TargetLoweringBase;
import java.nio.ByteOrder;
import java.util.Optional;

/**
 * What a graph's meaning takes from a target.
 *
 * <p>A comparison gives the contents for what it compares. Every other truth value, such as an
 * overflow flag or the condition of a select, has the contents for integers or, lane by lane, those
 * for vectors.
 *
 * @param byteOrder the byte order, which also decides where a bitcast puts a vector's lanes. A
 *     graph that leaves it open runs as little-endian, and can be legalized for either order
 * @param integers the contents of scalar truth values
 * @param floats the contents of a comparison of scalar floats
 * @param vectors the contents of each lane of a vector of truth values
 */
public record Conventions(
    Optional<ByteOrder> byteOrder,
    BooleanContent integers,
    BooleanContent floats,
    BooleanContent vectors) {
  /** Leaves the byte order open, and has 0 for false and 1 for true. */
  public static final Conventions DEFAULT =
      new Conventions(
          Optional.empty(),
          BooleanContent.ZERO_OR_ONE,
          BooleanContent.ZERO_OR_ONE,
          BooleanContent.ZERO_OR_ONE);

  /** States the byte order. */
  public Conventions(
      boolean littleEndian,
      BooleanContent integers,
      BooleanContent floats,
      BooleanContent vectors) {
    this(
        Optional.of(littleEndian ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN),
        integers,
        floats,
        vectors);
  }

  /** Returns those of a target. */
  public static Conventions of(TargetLoweringBase tables) {
    return new Conventions(
        tables.isLittleEndian(),
        tables.getBooleanContents(false, false),
        tables.getBooleanContents(false, true),
        tables.getBooleanContents(true, false));
  }

  /** Returns whether the graph runs as little-endian. */
  public boolean littleEndian() {
    return byteOrder.isEmpty() || byteOrder.get() == ByteOrder.LITTLE_ENDIAN;
  }

  /** Returns the same contents with a given byte order. */
  public Conventions withLittleEndian(boolean little) {
    return new Conventions(little, integers, floats, vectors);
  }

  /**
   * Returns the contents that comparing this type gives; for an integer type, also those it holds.
   */
  public BooleanContent contents(EVT type) {
    return type.isVector() ? vectors : type.isFloatingPoint() ? floats : integers;
  }

  /** Returns the lines that state these at the top of a graph's text. */
  public String toText() {
    return NodeText.conventions(this);
  }

  /** Returns the contents of the truth value that a comparison or an overflow operation gives. */
  public BooleanContent contentsGivenBy(SDNode node) {
    return contents(node.getOperand(node.getOpcode().has(Property.STRICT) ? 1 : 0).getValueType());
  }
}
