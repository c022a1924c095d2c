package dev.lowergen.runtime.semantics;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.bits.BitVector;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.MaskedAccess;
import dev.lowergen.runtime.dag.MemSDNode;
import dev.lowergen.runtime.dag.SDNode;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * Loads and stores, plain, indexed and masked, and how values lie in memory. A type that is no
 * whole number of bytes lies in the low bits of its bytes; a store clears the others, and a load
 * ignores them.
 *
 * @param <V> the representation of a bit vector
 * @param semantics extends and truncates, and knows the byte order
 * @param memory what they access
 */
public record AccessMeanings<V extends BitVector<V>>(
    Semantics<V> semantics, MemoryModel<V> memory) {
  /** Returns the results of a load or a store, which may be masked, without the chain. */
  public List<Poisonable<V>> evaluate(SDNode node, List<Poisonable<V>> in) {
    return node.getOpcode() == ISD.LOAD || node.getOpcode() == ISD.STORE
        ? plain((MemSDNode) node, in)
        : masked(new MaskedAccess(node), in);
  }

  /**
   * The results of a plain load or store: any loaded value, and then the new address if it is
   * indexed.
   */
  private List<Poisonable<V>> plain(MemSDNode node, List<Poisonable<V>> in) {
    Attribute.Access access = node.getAccess().orElseThrow();
    boolean loads = node.getOpcode() == ISD.LOAD;
    Poisonable<V> base = in.get(loads ? 1 : 2);
    Poisonable<V> stepped =
        node.isIndexed()
            ? semantics.apply(
                access.mode().step(), base.type(), List.of(base, in.get(in.size() - 1)))
            : base;
    Poisonable<V> address = access.mode().stepsFirst() ? stepped : base;
    List<Poisonable<V>> results = new ArrayList<>(2);
    if (loads) {
      results.add(load(access, node.getValueType(0), address, always()));
    } else {
      store(access, in.get(1), address, always());
    }
    if (node.isIndexed()) {
      results.add(stepped);
    }
    return results;
  }

  /** A lane that is off touches nothing, and needs no address. */
  private List<Poisonable<V>> masked(MaskedAccess access, List<Poisonable<V>> in) {
    Poisonable<V> vector = in.get(access.valueOperand());
    List<Poisonable<V>> lanes = new ArrayList<>();
    for (int i = 0; i < vector.type().getLaneCount(); i++) {
      Poisonable<V> isOn = semantics.laneTruth(in.get(access.maskOperand()).lane(i));
      semantics.algebra().undefinedIf(isOn.poison(), "lane " + i + " of the mask is poison");
      Poisonable<V> address = addressOfLane(access, in, i);
      Poisonable<V> lane = vector.lane(i);
      if (access.isStore()) {
        store(access.accessOf(i), lane, address, isOn.bits());
      } else {
        Poisonable<V> read = load(access.accessOf(i), lane.type(), address, isOn.bits());
        lanes.add(Poisonable.select(isOn.bits(), read, lane));
      }
    }
    return access.isStore() ? List.of() : List.of(Poisonable.join(vector.type(), lanes));
  }

  private Poisonable<V> addressOfLane(MaskedAccess access, List<Poisonable<V>> in, int lane) {
    Poisonable<V> base = in.get(access.addressOperand());
    Poisonable<V> index =
        access.hasIndices()
            ? in.get(access.indexOperand()).lane(lane)
            : Poisonable.of(base.type(), base.bits().constant(lane));
    V steps = index.bits().extend(Math.max(index.width(), base.width()), true).resize(base.width());
    return Poisonable.of(
        base.type(),
        base.bits().add(steps.multiply(steps.constant(access.stride()))),
        base.isPoison().or(index.isPoison()));
  }

  Poisonable<V> load(Attribute.Access access, EVT type, Poisonable<V> address, V happens) {
    int size = access.memoryType().getStoreSize();
    return loaded(access, type, memory.read(access.memOperand(), address, size, happens));
  }

  void store(Attribute.Access access, Poisonable<V> value, Poisonable<V> address, V happens) {
    memory.write(access.memOperand(), address, stored(access, value), happens);
  }

  V always() {
    return semantics.algebra().constant(1, BigInteger.ONE);
  }

  /** Returns what a load gives if it reads these bytes. */
  Poisonable<V> loaded(Attribute.Access access, EVT type, Poisonable<V> bytes) {
    Poisonable<V> value = fromBytes(bytes, access.memoryType());
    ISD extension = type.isFloatingPoint() ? ISD.FP_EXTEND : access.extension().extension();
    return type.equals(value.type()) ? value : semantics.apply(extension, type, List.of(value));
  }

  /** Returns the bytes that a store writes. */
  private Poisonable<V> stored(Attribute.Access access, Poisonable<V> value) {
    EVT held = access.memoryType();
    ISD narrowing = value.type().isFloatingPoint() ? ISD.FP_ROUND : ISD.TRUNCATE;
    return toBytes(
        held.equals(value.type()) ? value : semantics.apply(narrowing, held, List.of(value)));
  }

  /** Returns the value that some bytes hold. */
  public Poisonable<V> fromBytes(Poisonable<V> bytes, EVT type) {
    return semantics.inMemoryOrder(inByteOrder(bytes).resize(type));
  }

  /** Returns the bytes that hold a value. */
  public Poisonable<V> toBytes(Poisonable<V> value) {
    return inByteOrder(
        semantics
            .inMemoryOrder(value)
            .resize(EVT.getIntegerVT(Byte.SIZE * value.type().getStoreSize())));
  }

  private Poisonable<V> inByteOrder(Poisonable<V> bytes) {
    return semantics.conventions().littleEndian() ? bytes : bytes.reverse(Byte.SIZE);
  }
}
