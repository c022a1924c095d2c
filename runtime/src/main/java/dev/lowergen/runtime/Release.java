package dev.lowergen.runtime;

import java.util.Comparator;
import java.util.List;

/**
 * A release of LLVM: the opcodes, condition codes, routines and types that a def has cells for.
 *
 * <p>The enums only name these things. Which of them a def has, and in what order, is for its
 * {@linkplain TargetLoweringBase#getRelease release} to say. Each list here answers {@code
 * contains} and {@code indexOf} in constant time.
 */
public final class Release {
  /** The release of a spec that names none. */
  public static final Release LLVM_19 =
      new Release(
          "LLVM 19",
          List.of(ISD.values()),
          List.of(CondCode.values()),
          List.of(RTLIB.values()),
          List.of(MVT.values()));

  private final String name;
  private final List<ISD> opcodes;
  private final List<CondCode> conditionCodes;
  private final List<RTLIB> routines;
  private final List<EVT> types;

  /**
   * Describes a release. Each list is in the release's own order.
   *
   * @throws IllegalArgumentException if a list has an item twice
   */
  public Release(
      String name,
      List<ISD> opcodes,
      List<CondCode> conditionCodes,
      List<RTLIB> routines,
      List<? extends EVT> types) {
    this.name = name;
    this.opcodes = new IndexedList<>(opcodes);
    this.conditionCodes = new IndexedList<>(conditionCodes);
    this.routines = new IndexedList<>(routines);
    this.types = new IndexedList<>(types);
  }

  /** Returns the name that messages use, such as "LLVM 19". */
  public String name() {
    return name;
  }

  /** Returns LLVM's opcodes, without any of a target's own. */
  public List<ISD> opcodes() {
    return opcodes;
  }

  /** Returns the condition codes. */
  public List<CondCode> conditionCodes() {
    return conditionCodes;
  }

  /** Returns the library routines. */
  public List<RTLIB> routines() {
    return routines;
  }

  /** Returns the types that have cells. Any other is an extended type, even if it is an MVT. */
  public List<EVT> types() {
    return types;
  }

  /** Returns whether a type is one of {@link #types}. */
  public boolean hasCells(EVT type) {
    return types.contains(type);
  }

  /**
   * Returns a type's place among {@link #types}.
   *
   * @throws IllegalArgumentException if it has no cells
   */
  public int indexOf(EVT type) {
    int index = types.indexOf(type);
    if (index < 0) {
      throw new IllegalArgumentException(type + " has no cells in " + name);
    }
    return index;
  }

  /**
   * Returns the types that come after one with cells. Automatic promotion and the search for a
   * legal vector take the first of them that fits.
   */
  public List<EVT> typesAfter(EVT type) {
    return types.subList(indexOf(type) + 1, types.size());
  }

  /** Returns the order of the types that have cells. */
  public Comparator<EVT> typeOrder() {
    return Comparator.comparingInt(this::indexOf);
  }

  @Override
  public String toString() {
    return name;
  }
}
