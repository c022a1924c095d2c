package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.bits.Bits;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Divides a value into parts and joins it again, as {@link dev.lowergen.runtime.dag.Prototype}
 * describes.
 */
final class PartLayout {
  private PartLayout() {}

  static List<Value> divide(Value value, List<EVT> parts, Junk junk) {
    List<Value> divided = new ArrayList<>();
    int padded = check(value.type(), parts);
    for (int i = 0, position = 0; i < parts.size(); i++) {
      EVT part = parts.get(i);
      if (value.type().isVector() && parts.size() <= padded) {
        int each = padded / parts.size();
        int first = i * each;
        List<Value> lanes =
            IntStream.range(0, part.getLaneCount())
                .mapToObj(
                    k ->
                        k < each
                            ? piece(value, first + k, 0, part.getScalarType(), junk)
                            : junk.value(part.getScalarType()))
                .toList();
        divided.add(Value.join(part, lanes));
      } else {
        int each = parts.size() / padded;
        position = i % each == 0 ? 0 : position + parts.get(i - 1).getSizeInBits();
        divided.add(piece(value, i / each, position, part, junk));
      }
    }
    return divided;
  }

  static Value join(EVT type, List<Value> parts) {
    int padded = check(type, parts.stream().map(Value::type).toList());
    List<Value> lanes = new ArrayList<>();
    for (int i = 0; i < type.getLaneCount(); i++) {
      if (type.isVector() && parts.size() <= padded) {
        int each = padded / parts.size();
        lanes.add(parts.get(i / each).lane(i % each).slice(type.getScalarType(), 0));
      } else {
        int each = parts.size() / padded;
        lanes.add(Value.join(type.getScalarType(), parts.subList(i * each, (i + 1) * each)));
      }
    }
    return Value.join(type, lanes);
  }

  private static Value piece(Value value, int lane, int position, EVT type, Junk junk) {
    int left = value.type().getScalarSizeInBits() - position;
    return lane >= value.type().getLaneCount() || left <= 0
        ? junk.value(type)
        : junk.extend(value.lane(lane).slice(EVT.getIntegerVT(left), position), type);
  }

  /** Returns the padded number of lanes. */
  private static int check(EVT type, List<EVT> parts) {
    int padded = Bits.roundUpToPowerOfTwo(type.getLaneCount());
    int bits = parts.stream().mapToInt(EVT::getSizeInBits).sum();
    if (bits < type.getSizeInBits()
        || Math.max(padded, parts.size()) % Math.min(padded, parts.size()) != 0) {
      throw new UndefinedBehaviorException("the parts " + parts + " cannot hold a " + type);
    }
    return padded;
  }
}
