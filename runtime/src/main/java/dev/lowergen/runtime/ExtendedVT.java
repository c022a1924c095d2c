package dev.lowergen.runtime;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An integer or vector type that has no {@link MVT}. The factories here are the only source of
 * these, and they return the {@code MVT} where there is one.
 *
 * @param element the element of a vector; null for an integer
 */
record ExtendedVT(@Nullable EVT element, int scalarBits, int lanes, boolean scalable)
    implements EVT {
  /**
   * In a class of their own, so that start-up, which makes types but parses none, does not compile
   * them.
   */
  private static final class Spelling {
    static final Pattern NAME = Pattern.compile("(?:(nxv|v)([1-9]\\d{0,6}))?([a-z]+\\d+)");
    static final Pattern INTEGER = Pattern.compile("i[1-9]\\d{0,6}");
  }

  private static final Map<String, MVT> BY_NAME = new HashMap<>();
  private static final Map<EVT, List<MVT>> VECTORS_BY_ELEMENT = new HashMap<>();

  static {
    for (MVT type : MVT.all()) {
      BY_NAME.put(type.name(), type);
      if (type.isVector()) {
        // Not computeIfAbsent: linking the first lambda would add milliseconds to start-up.
        VECTORS_BY_ELEMENT.putIfAbsent(type.getScalarType(), new ArrayList<>());
        requireNonNull(VECTORS_BY_ELEMENT.get(type.getScalarType())).add(type);
      }
    }
  }

  static EVT integer(int bits) {
    return switch (bits) {
      case 1 -> MVT.i1;
      case 2 -> MVT.i2;
      case 4 -> MVT.i4;
      case 8 -> MVT.i8;
      case 16 -> MVT.i16;
      case 32 -> MVT.i32;
      case 64 -> MVT.i64;
      case 128 -> MVT.i128;
      case 256 -> MVT.i256;
      case 512 -> MVT.i512;
      default -> {
        if (bits < 1 || bits > MAX_BITS) {
          throw new IllegalArgumentException(
              "an integer has from 1 to " + MAX_BITS + " bits, not " + bits);
        }
        yield new ExtendedVT(null, bits, 1, false);
      }
    };
  }

  static EVT vector(EVT element, int lanes, boolean scalable) {
    if (element.isVector() || !element.isNumeric() || lanes < 1) {
      throw new IllegalArgumentException("there is no vector of " + lanes + " x " + element);
    }
    if ((long) lanes * element.getSizeInBits() > MAX_BITS) {
      throw new IllegalArgumentException(
          lanes + " x " + element + " is over the limit of " + MAX_BITS + " bits");
    }
    for (MVT simple : VECTORS_BY_ELEMENT.getOrDefault(element, List.of())) {
      if (simple.getLaneCount() == lanes && simple.isScalableVector() == scalable) {
        return simple;
      }
    }
    return new ExtendedVT(element, element.getSizeInBits(), lanes, scalable);
  }

  static Optional<EVT> parse(String name) {
    MVT simple = BY_NAME.get(name);
    if (simple != null) {
      return Optional.of(simple);
    }
    Matcher parts = Spelling.NAME.matcher(name);
    if (!parts.matches()) {
      return Optional.empty();
    }
    String scalarName = parts.group(3);
    try {
      EVT scalar =
          Spelling.INTEGER.matcher(scalarName).matches()
              ? integer(Integer.parseInt(scalarName.substring(1)))
              : BY_NAME.get(scalarName);
      return scalar == null || parts.group(1) == null
          ? Optional.ofNullable(scalar)
          : Optional.of(
              vector(scalar, Integer.parseInt(parts.group(2)), parts.group(1).equals("nxv")));
    } catch (IllegalArgumentException tooLarge) {
      return Optional.empty();
    }
  }

  @Override
  public boolean isInteger() {
    return element == null || element.isInteger();
  }

  @Override
  public boolean isFloatingPoint() {
    return !isInteger();
  }

  @Override
  public boolean isFixedLengthVector() {
    return element != null && !scalable;
  }

  @Override
  public boolean isScalableVector() {
    return scalable;
  }

  @Override
  public EVT getScalarType() {
    return element == null ? this : element;
  }

  @Override
  public int getScalarSizeInBits() {
    return scalarBits;
  }

  @Override
  public int getLaneCount() {
    return lanes;
  }

  // Written out because generated tables compare types at start-up, and a record's implicit equals
  // and hashCode are slow to link.

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ExtendedVT type
        && scalarBits == type.scalarBits
        && lanes == type.lanes
        && scalable == type.scalable
        && Objects.equals(element, type.element);
  }

  @Override
  public int hashCode() {
    return 31 * scalarBits + lanes;
  }

  @Override
  public String toString() {
    return element == null ? "i" + scalarBits : (scalable ? "nxv" : "v") + lanes + element;
  }
}
