package dev.lowergen.model.key;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.runtime.Release;
import dev.lowergen.runtime.TargetLoweringBase;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The values that a key or a cell of a table can take. Evaluation and dumps read a value by its
 * Java type, and then both ask for an {@link #objection}, so they refuse the same things.
 */
public final class Domain<T> {
  /** The types that have cells. */
  public static final Domain<EVT> TYPE = of("type", EVT.class, Release::types);

  /** LLVM's opcodes and then the target's own, nodes included. */
  public static final Domain<Opcode> OPCODE =
      ofTables(
          "opcode",
          Opcode.class,
          tables ->
              Stream.<Opcode>concat(
                      tables.getRelease().opcodes().stream(), tables.getTargetOpcodes().stream())
                  .toList());

  public static final Domain<CondCode> CONDITION_CODE = ofEnum("condition code", CondCode.class);

  public static final Domain<RTLIB> ROUTINE = ofEnum("library call", RTLIB.class);

  public static final Domain<Boolean> BIT =
      of("bit", Boolean.class, release -> List.of(false, true));

  private final String noun;
  private final Class<T> javaType;
  private final Function<TargetLoweringBase, List<T>> candidates;
  private final Function<T, Optional<String>> objection;
  private final Predicate<T> isShown;

  private Domain(
      String noun,
      Class<T> javaType,
      Function<TargetLoweringBase, List<T>> candidates,
      Function<T, Optional<String>> objection,
      Predicate<T> isShown) {
    this.noun = noun;
    this.javaType = javaType;
    this.candidates = candidates;
    this.objection = objection;
    this.isShown = isShown;
  }

  /** The values that a def's tables say there are. */
  public static <T> Domain<T> ofTables(
      String noun, Class<T> javaType, Function<TargetLoweringBase, List<T>> values) {
    return new Domain<>(noun, javaType, values, value -> Optional.empty(), value -> true);
  }

  /** The values that a release has. */
  public static <T> Domain<T> of(
      String noun, Class<T> javaType, Function<Release, List<T>> values) {
    return ofTables(noun, javaType, tables -> values.apply(tables.getRelease()));
  }

  /** The constants of an enum that is the same in all releases. */
  public static <T extends Enum<T>> Domain<T> ofEnum(String noun, Class<T> javaType) {
    return of(noun, javaType, release -> List.of(javaType.getEnumConstants()));
  }

  /** Values that cannot be listed, such as names. They can be in a cell, but not be a key. */
  public static <T> Domain<T> unlisted(String noun, Class<T> javaType) {
    return of(noun, javaType, release -> List.of());
  }

  /** Only the values that pass a test. Any other gets a message, with it in place of {@code %s}. */
  public Domain<T> where(Predicate<? super T> test, String message) {
    return new Domain<>(
        noun,
        javaType,
        candidates,
        value -> {
          Optional<String> earlier = objection(value);
          return earlier.isPresent() || test.test(value)
              ? earlier
              : Optional.of(message.replace("%s", value.toString()));
        },
        isShown);
  }

  /** The same values, of which listings for people show only those that pass a test. */
  public Domain<T> showing(Predicate<T> test) {
    return new Domain<>(noun, javaType, candidates, objection, test);
  }

  /** How a message speaks of one value, as in "unknown condition code". */
  public String noun() {
    return noun;
  }

  public Class<T> javaType() {
    return javaType;
  }

  /** Everything that has a name, in order, with or without an {@link #objection}. */
  public List<T> candidates(TargetLoweringBase tables) {
    return candidates.apply(tables);
  }

  /** Why a candidate is not one of the values, if it is not. */
  public Optional<String> objection(T candidate) {
    return objection.apply(candidate);
  }

  /** The values, in the order of the def's release. */
  public List<T> values(TargetLoweringBase tables) {
    return candidates(tables).stream().filter(value -> objection(value).isEmpty()).toList();
  }

  /** The values that listings show. */
  public List<T> shown(TargetLoweringBase tables) {
    return values(tables).stream().filter(isShown).toList();
  }
}
