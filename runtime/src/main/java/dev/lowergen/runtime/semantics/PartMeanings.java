package dev.lowergen.runtime.semantics;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.bits.Algebra;
import dev.lowergen.runtime.bits.BitVector;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.Prototype;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SelectionDAG;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Divides a value into parts and joins it again, as {@link dev.lowergen.runtime.dag.Prototype}
 * describes. Parts that cannot hold the value are an {@link IllegalStateException}.
 *
 * @param <V> the representation of a bit vector
 * @param algebra gives the bits that a part has to spare
 */
public record PartMeanings<V extends BitVector<V>>(Algebra<V> algebra) {
  /** Returns the parts of a value. */
  public List<Poisonable<V>> divide(Poisonable<V> value, List<EVT> parts) {
    List<Poisonable<V>> divided = new ArrayList<>();
    int padded = paddedLanes(value.type(), parts);
    for (int i = 0, position = 0; i < parts.size(); i++) {
      EVT part = parts.get(i);
      if (value.type().isVector() && parts.size() <= padded) {
        int each = padded / parts.size();
        List<Poisonable<V>> lanes = new ArrayList<>();
        for (int k = 0; k < part.getLaneCount(); k++) {
          lanes.add(
              k < each
                  ? piece(value, i * each + k, 0, part.getScalarType())
                  : junk(part.getScalarType()));
        }
        divided.add(Poisonable.join(part, lanes));
      } else {
        int each = parts.size() / padded;
        position = i % each == 0 ? 0 : position + parts.get(i - 1).getSizeInBits();
        divided.add(piece(value, i / each, position, part));
      }
    }
    return divided;
  }

  /** Returns the value that some parts hold. */
  public static <V extends BitVector<V>> Poisonable<V> join(EVT type, List<Poisonable<V>> parts) {
    int padded = paddedLanes(type, parts.stream().map(Poisonable::type).toList());
    EVT element = type.getScalarType();
    List<Poisonable<V>> lanes = new ArrayList<>();
    for (int i = 0; i < type.getLaneCount(); i++) {
      if (type.isVector() && parts.size() <= padded) {
        int each = padded / parts.size();
        lanes.add(parts.get(i / each).lane(i % each).resize(element));
      } else {
        int each = parts.size() / padded;
        lanes.add(
            Poisonable.join(element, parts.subList(i * each, (i + 1) * each)).resize(element));
      }
    }
    return Poisonable.join(type, lanes);
  }

  /** Returns a graph's original results. */
  public static <V extends BitVector<V>> List<Poisonable<V>> joinResults(
      Prototype prototype, List<Poisonable<V>> parts) {
    List<Poisonable<V>> results = new ArrayList<>();
    int next = 0;
    for (int count : prototype.resultParts()) {
      results.add(join(prototype.results().get(results.size()), parts.subList(next, next + count)));
      next += count;
    }
    return results;
  }

  /**
   * Returns the types of an argument's parts. A part that the graph never reads is taken to have
   * the type {@code usual}.
   */
  public static List<EVT> partsOfArgument(SelectionDAG graph, int index, EVT usual) {
    int bits = graph.getPrototype().orElseThrow().arguments().get(index).getSizeInBits();
    List<EVT> parts =
        new ArrayList<>(
            Collections.nCopies((bits + usual.getSizeInBits() - 1) / usual.getSizeInBits(), usual));
    for (SDNode node : graph.getNodes()) {
      if (node.getAttribute() instanceof Attribute.Input input
          && input.index() == index
          && input.part() != Attribute.Input.WHOLE) {
        parts.addAll(Collections.nCopies(Math.max(0, input.part() + 1 - parts.size()), usual));
        parts.set(input.part(), node.getValueType(0));
      }
    }
    return parts;
  }

  private Poisonable<V> piece(Poisonable<V> value, int lane, int position, EVT type) {
    int left = value.type().getScalarSizeInBits() - position;
    if (lane >= value.type().getLaneCount() || left <= 0) {
      return junk(type);
    }
    EVT taken = EVT.getIntegerVT(Math.min(left, type.getSizeInBits()));
    return new IntegerMeanings<>(algebra).anyExtend(value.lane(lane).slice(taken, position), type);
  }

  private Poisonable<V> junk(EVT type) {
    return Poisonable.of(type, algebra.junk(type.getSizeInBits()));
  }

  private static int paddedLanes(EVT type, List<EVT> parts) {
    int padded = Bits.roundUpToPowerOfTwo(type.getLaneCount());
    int bits = parts.stream().mapToInt(EVT::getSizeInBits).sum();
    if (bits < type.getSizeInBits()
        || Math.max(padded, parts.size()) % Math.min(padded, parts.size()) != 0) {
      throw new IllegalStateException("the parts " + parts + " cannot hold a " + type);
    }
    return padded;
  }
}
