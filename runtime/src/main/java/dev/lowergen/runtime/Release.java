package dev.lowergen.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The opcodes and types that a def has cells for: those of one release of LLVM, and the types that
 * its spec declares.
 *
 * <p>{@link ISD} and {@link MVT} have the constants of all built-in releases. To loop over those
 * that a target has, ask its {@linkplain TargetLoweringBase#getRelease release}:
 *
 * <pre>{@code
 * List<EVT> legal = tables.getRelease().types().stream().filter(tables::isTypeLegal).toList();
 * assert !Release.llvm(19).opcodes().contains(ISD.FATAN2);
 * }</pre>
 *
 * <p>The lists of opcodes and types answer {@code contains} and {@code indexOf} in constant time.
 */
public final class Release {
  private static final int OPCODES = ISD.values().length;

  /** The ordinal shared by all types that are not {@link MVT}s and have no cells. */
  private static final int NO_CELLS = MVT.all().size();

  private static final int[] BUILT_IN = {19, 21, 22};

  /** Filled on demand, because a program's first look-up waits for its release to be made. */
  private static final Map<Integer, Release> MADE = new HashMap<>();

  private final String name;
  private final List<ISD> opcodes;
  private final List<EVT> types;
  private final List<EVT> integers;

  /** The types with cells that are not {@link MVT}s. Their ordinals follow {@link #NO_CELLS}. */
  private final IndexedList<EVT> own;

  /**
   * Describes a release. Each list is in the release's own order.
   *
   * @throws IllegalArgumentException if a list has an item twice
   */
  public Release(String name, List<ISD> opcodes, List<? extends EVT> types) {
    this.name = name;
    this.opcodes = new IndexedList<>(opcodes, ISD.class, OPCODES);
    this.types = new IndexedList<>(types, MVT.class, NO_CELLS);
    List<EVT> others = new ArrayList<>();
    List<EVT> scalars = new ArrayList<>();
    for (EVT type : types) {
      if (!type.isSimple()) {
        others.add(type);
      }
      if (type.isScalarInteger()) {
        scalars.add(type);
      }
    }
    this.integers = List.copyOf(scalars);
    this.own = new IndexedList<>(others, MVT.class, NO_CELLS);
  }

  /** Returns the numbers of the built-in releases, oldest first. */
  public static List<Integer> builtIn() {
    return Arrays.stream(BUILT_IN).boxed().toList();
  }

  /**
   * Returns a built-in release, which is the same object each time.
   *
   * @throws IllegalArgumentException if there is none with that number
   */
  public static synchronized Release llvm(int number) {
    Release release = MADE.get(number);
    if (release == null) {
      if (Arrays.binarySearch(BUILT_IN, number) < 0) {
        throw new IllegalArgumentException("LLVM " + number + " is not built in");
      }
      release = BuiltInReleases.of(number);
      MADE.put(number, release);
    }
    return release;
  }

  /**
   * Returns this release with cells for more types. Each is inserted among the types of its kind,
   * in order of size.
   */
  public Release withTypes(List<? extends EVT> more) {
    List<EVT> all = new ArrayList<>(types);
    for (EVT type : more) {
      if (!all.contains(type)) {
        all.add(TypeOrder.placeFor(type, all), type);
      }
    }
    return all.size() == types.size() ? this : new Release(name, opcodes, all);
  }

  /** Returns the name that messages use, such as "LLVM 19". */
  public String name() {
    return name;
  }

  /** Returns the release's opcodes that are constants of {@link ISD}. */
  public List<ISD> opcodes() {
    return opcodes;
  }

  /** Returns the types that have cells. Any other is an extended type, even if it is an MVT. */
  public List<EVT> types() {
    return types;
  }

  /** Returns the scalar integers among {@link #types}, the narrowest first. */
  public List<EVT> integers() {
    return integers;
  }

  /** Returns whether a type is one of {@link #types}. */
  public boolean hasCells(EVT type) {
    return types.contains(type);
  }

  /**
   * Returns the type with a name. Unlike {@link EVT#parse}, it knows this release's opaque ones.
   */
  public Optional<EVT> parseType(String name) {
    for (EVT type : own) {
      if (type.toString().equals(name)) {
        return Optional.of(type);
      }
    }
    return EVT.parse(name);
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

  /**
   * Returns the type whose default actions a type inherits: the type itself if it has cells here,
   * and otherwise a typical one of its kind, such as i128 for any integer.
   */
  public EVT standInFor(EVT type) {
    return hasCells(type) ? type : TypeOrder.typicalOf(type);
  }

  /** Returns a type's column in generated tables. For an {@link MVT} it is the ordinal. */
  public int ordinalOf(EVT type) {
    return type instanceof MVT constant ? constant.ordinal() : NO_CELLS + 1 + own.indexOf(type);
  }

  /** Returns how many numbers {@link #ordinalOf} can give. */
  public int ordinalCount() {
    return NO_CELLS + 1 + own.size();
  }

  /**
   * Returns one type for each number that {@link #ordinalOf} can give, including those without
   * cells.
   */
  public List<EVT> typesByOrdinal() {
    List<EVT> numbered = new ArrayList<>(MVT.all());
    numbered.add(EVT.getOpaqueVT("", 0));
    numbered.addAll(own);
    return List.copyOf(numbered);
  }

  @Override
  public boolean equals(Object other) {
    return this == other
        || (other instanceof Release release
            && name.equals(release.name)
            && types.equals(release.types)
            && opcodes.equals(release.opcodes));
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }
}
