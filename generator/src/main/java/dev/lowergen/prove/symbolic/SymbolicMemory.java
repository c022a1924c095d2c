package dev.lowergen.prove.symbolic;

import dev.lowergen.prove.smt.SmtTerm;
import dev.lowergen.prove.symbolic.SymbolicInputs.Address;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.semantics.MemoryModel;
import dev.lowergen.runtime.semantics.Poisonable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The memory of one run, as the list of what it has written. The graph's own objects have fixed
 * addresses in a zone that no pointer from outside reaches.
 */
public final class SymbolicMemory implements MemoryModel<SmtTerm> {
  /** A byte that is read or written if a bit is set. */
  public record Touch(Address address, SmtTerm happens) {}

  /**
   * The bytes of one access.
   *
   * @param isAtomic whether it may reach beyond an object to the word around it
   */
  private record Reach(List<Touch> bytes, boolean isAtomic) {}

  private record Written(Touch touch, Poisonable<SmtTerm> value) {}

  private record OwnObject(long start, int size) {}

  /**
   * The zone is the third quarter of the addresses of so many bits, 0x8000 to 0xbfff. With shorter
   * pointers it is the third quarter of theirs.
   */
  private static final int USUAL_REACH = 16;

  private final SymbolicInputs inputs;
  private final SymbolicAlgebra algebra;
  private final List<Reach> accesses = new ArrayList<>();
  private final List<Written> written = new ArrayList<>();
  private final List<OwnObject> objects = new ArrayList<>();

  SymbolicMemory(SymbolicInputs inputs, SymbolicAlgebra algebra) {
    this.inputs = inputs;
    this.algebra = algebra;
  }

  /** Makes an object that holds some bytes, and gives its address. */
  SmtTerm allocate(Poisonable<SmtTerm> bytes, int alignment, int pointerBits) {
    long zone = zoneStart(pointerBits);
    long free =
        objects.stream().mapToLong(object -> object.start() + object.size()).max().orElse(zone);
    OwnObject object = new OwnObject((free + alignment) & -alignment, bytes.width() / Byte.SIZE);
    if (object.start() + object.size() > zone + zone / 2) {
      throw new UnsupportedOperationException("its stack objects are too large");
    }
    objects.add(object);
    SmtTerm pointer = algebra.constant(pointerBits, BigInteger.valueOf(object.start()));
    put(touches(0, pointer, object.size(), algebra.pool.truth(true)), bytes);
    return pointer;
  }

  @Override
  public Poisonable<SmtTerm> read(
      MemOperand place, Poisonable<SmtTerm> pointer, int size, SmtTerm happens) {
    return get(access(place, pointer, size, happens, false));
  }

  @Override
  public void write(
      MemOperand place, Poisonable<SmtTerm> pointer, Poisonable<SmtTerm> bytes, SmtTerm happens) {
    put(access(place, pointer, bytes.width() / Byte.SIZE, happens, false), bytes);
  }

  @Override
  public Poisonable<SmtTerm> exchange(
      MemOperand place,
      Poisonable<SmtTerm> pointer,
      int size,
      UnaryOperator<Poisonable<SmtTerm>> update) {
    List<Touch> touches = access(place, pointer, size, algebra.pool.truth(true), true);
    Poisonable<SmtTerm> old = get(touches);
    put(touches, update.apply(old));
    return old;
  }

  /** What a byte holds by now. */
  public Poisonable<SmtTerm> byteAt(Address address) {
    int first = written.size() - 1;
    while (first >= 0 && !overwrites(written.get(first), address).not().isFalse()) {
      first--;
    }
    Poisonable<SmtTerm> value =
        first >= 0 ? written.get(first).value() : Poisonable.of(MVT.i8, inputs.byteAt(address));
    for (Written later : written.subList(first + 1, written.size())) {
      value = Poisonable.select(overwrites(later, address), later.value(), value);
    }
    return value;
  }

  /** The bytes that it accesses, apart from those that are plainly in its own objects. */
  public List<Touch> touched() {
    return accesses.stream()
        .flatMap(access -> access.bytes().stream())
        .filter(this::mayBeOutside)
        .distinct()
        .toList();
  }

  /** Likewise, those that it writes. */
  public List<Address> changed() {
    return written.stream()
        .map(Written::touch)
        .filter(this::mayBeOutside)
        .map(Touch::address)
        .distinct()
        .toList();
  }

  /** Set if it accesses a byte that is neither among some others nor in its own objects. */
  public SmtTerm straysFrom(List<Touch> allowed) {
    SmtTerm strays = algebra.pool.truth(false);
    for (Reach access : accesses) {
      Stream<SmtTerm> outside =
          access.bytes().stream()
              .map(touch -> touch.happens().andNot(isAmong(touch.address(), allowed)));
      strays =
          strays.or(outside.reduce(access.isAtomic() ? SmtTerm::and : SmtTerm::or).orElseThrow());
    }
    return strays;
  }

  /** Set if an address is kept for the graphs' own objects. */
  public static SmtTerm isInZone(Address address) {
    long zone = zoneStart(address.offset().width());
    return isWithin(address, zone, zone / 2);
  }

  private SmtTerm isAmong(Address address, List<Touch> allowed) {
    return allowed.stream()
        .map(other -> other.happens().and(address.isSameAs(other.address())))
        .reduce(isOwn(address), SmtTerm::or);
  }

  private boolean mayBeOutside(Touch touch) {
    return !touch.happens().andNot(isOwn(touch.address())).isFalse();
  }

  /** Set if an address is in one of its own objects. */
  public SmtTerm isOwn(Address address) {
    return objects.stream()
        .map(object -> isWithin(address, object.start(), object.size()))
        .reduce(algebra.pool.truth(false), SmtTerm::or);
  }

  private static SmtTerm isWithin(Address address, long start, long size) {
    SmtTerm offset = address.offset();
    SmtTerm isInside =
        offset.subtract(offset.constant(start)).isLessThan(offset.constant(size), false);
    return address.space() == 0 ? isInside : isInside.constant(0);
  }

  private static long zoneStart(int pointerBits) {
    return 1L << (Math.min(USUAL_REACH, pointerBits) - 1);
  }

  private static SmtTerm overwrites(Written write, Address address) {
    return write.touch().happens().and(address.isSameAs(write.touch().address()));
  }

  private Poisonable<SmtTerm> get(List<Touch> touches) {
    return Poisonable.join(
        EVT.getIntegerVT(Byte.SIZE * touches.size()),
        touches.stream().map(touch -> byteAt(touch.address())).toList());
  }

  private void put(List<Touch> touches, Poisonable<SmtTerm> bytes) {
    for (int i = 0; i < touches.size(); i++) {
      written.add(new Written(touches.get(i), bytes.slice(MVT.i8, Byte.SIZE * i)));
    }
  }

  private List<Touch> access(
      MemOperand place, Poisonable<SmtTerm> pointer, int size, SmtTerm happens, boolean isAtomic) {
    SmtTerm start = pointer.bits();
    SmtTerm last = start.add(start.constant(size - 1L));
    SmtTerm isAligned = start.and(start.constant(place.alignment() - 1L)).isZero();
    // The interpreter has no object that wraps around, or that lies beyond 64 bits.
    SmtTerm exists =
        last.isLessThan(start, false)
            .not()
            .and(last.resize(Long.SIZE).resize(last.width()).isEqualTo(last));
    algebra.undefinedIf(
        happens.and(pointer.isPoison().or(isAligned.and(exists).not())), "a bad address");
    List<Touch> touches = touches(place.addressSpace(), start, size, happens);
    accesses.add(new Reach(touches, isAtomic));
    return touches;
  }

  private static List<Touch> touches(int space, SmtTerm pointer, int size, SmtTerm happens) {
    return IntStream.range(0, size)
        .mapToObj(i -> new Touch(Address.of(space, pointer, i), happens))
        .toList();
  }
}
