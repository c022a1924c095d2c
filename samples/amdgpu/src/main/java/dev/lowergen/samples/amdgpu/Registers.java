package dev.lowergen.samples.amdgpu;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.legalize.Term;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Views a value as the 32-bit registers that hold it. Going either way takes no instruction. */
final class Registers {
  static final int BITS = 32;
  static final int BYTES = 4;

  private Registers() {}

  /** The type of so many bits in registers: i32, or a tuple of it. */
  static EVT holding(int bits) {
    return bits <= BITS ? MVT.i32 : EVT.getVectorVT(MVT.i32, bits / BITS);
  }

  /** The registers of a value, the lowest first. */
  static List<Term> of(Term value) {
    Term tuple = value.bitcast(holding(value.type().getSizeInBits()));
    return IntStream.range(0, tuple.type().getLaneCount()).mapToObj(tuple::lane).toList();
  }

  /** The reverse of {@link #of}. */
  static Term as(EVT type, List<Term> registers) {
    Term first = registers.get(0);
    return registers.size() == 1
        ? first.bitcast(type)
        : first.terms().vector(holding(type.getSizeInBits()), registers::get).bitcast(type);
  }

  /** The value whose registers a function gives. */
  static Term as(EVT type, IntFunction<Term> register) {
    return as(type, IntStream.range(0, type.getSizeInBits() / BITS).mapToObj(register).toList());
  }

  static Term pair(Term low, Term high) {
    return as(MVT.i64, List.of(low, high));
  }

  static Term low(Term value) {
    return of(value).get(0);
  }

  static Term high(Term value) {
    return of(value).get(1);
  }
}
