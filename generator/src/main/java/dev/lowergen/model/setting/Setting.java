package dev.lowergen.model.setting;

import dev.lowergen.model.key.Domain;
import dev.lowergen.model.key.LookUp;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * Describes one small table, which maps keys to values. Rules, reads, dumps and their import, diff,
 * explain, the report and the emitter all work from this. {@link Settings} has them all.
 */
public final class Setting<K, V> {
  /** What a setting is about. An imported spec has a paragraph for each. */
  public enum Subject {
    TYPES,
    LAYOUT,
    LIBRARY,
    CALLS
  }

  /** The key of a setting that has just one value. */
  public enum Only {
    VALUE;

    @Override
    public String toString() {
      return "";
    }
  }

  /** What a comparison compares. */
  public enum Compared {
    SCALAR,
    FLOAT,
    VECTOR;

    public static Compared of(boolean isVector, boolean isFloat) {
      return isVector ? VECTOR : isFloat ? FLOAT : SCALAR;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** The symbol of a library routine; empty if the target lacks the routine. */
  public record Symbol(Optional<String> name) {
    @Override
    public String toString() {
      return name.orElse("none");
    }
  }

  /** The names of some registers, in the order in which they are taken. */
  public record Registers(List<String> names) {
    @Override
    public String toString() {
      return names.isEmpty() ? "none" : String.join(" ", names);
    }
  }

  private final SettingBuilder<K, V> parts;
  private final BiFunction<SettingLookUps, K, ?> answer;

  Setting(SettingBuilder<K, V> parts, BiFunction<SettingLookUps, K, ?> answer) {
    this.parts = parts;
    this.answer = answer;
  }

  /** The word that names it for {@code explain}. */
  public String name() {
    return parts.name;
  }

  /** The heading in a diff or a report. */
  public String title() {
    return parts.title;
  }

  public Subject subject() {
    return parts.subject;
  }

  /** An entry as {@code explain} takes it, for its help. */
  public String example() {
    return (name() + " " + parts.exampleKey).strip();
  }

  public Domain<K> keys() {
    return parts.keys;
  }

  /** Whether it has more than one value. */
  public boolean hasKeys() {
    return keys().javaType() != Only.class;
  }

  /** The key that a rule or a line means by naming none: the only one, or all address spaces. */
  public Optional<K> impliedKey() {
    return Stream.of(Only.VALUE, new PerAddressSpace.AddressSpace(PerAddressSpace.OTHERS))
        .filter(keys().javaType()::isInstance)
        .map(keys().javaType()::cast)
        .findAny();
  }

  public Domain<V> values() {
    return parts.values;
  }

  /** The usage of the rule that sets it, such as {@code setLibcallName(calls, name)}. */
  public String rule() {
    return parts.rule;
  }

  public String ruleName() {
    return rule().substring(0, rule().indexOf('('));
  }

  /** The usage of a function that takes a key and gives the {@link #answer}, if a spec has one. */
  public Optional<String> function() {
    return parts.function;
  }

  /** The virtual method of LLVM's whose name starts the setting's {@code # hook} lines, if any. */
  public Optional<String> hook() {
    return parts.hook;
  }

  /** Whether every dump has all its values. Any dump may leave its hooks out. */
  public boolean isInEveryDump() {
    return parts.isInEveryDump;
  }

  /** The methods that answer from it. There are none if it only goes into the type actions. */
  public List<LookUp> lookUps() {
    return List.copyOf(parts.lookUps);
  }

  /**
   * What a compiler gets for a key: the value that a rule set, or else the default. It is empty
   * where there is no answer, as for a pointer type on a machine with no legal integer.
   */
  public Optional<?> answer(SettingLookUps tables, K key) {
    try {
      Object found = answer.apply(tables, key);
      return found instanceof Optional<?> maybe ? maybe : Optional.of(found);
    } catch (IllegalStateException noLegalInteger) {
      return Optional.empty();
    }
  }

  /** The address spaces that the keys of a def's entries name, in order. */
  public SortedSet<Integer> addressSpacesIn(SettingLookUps tables) {
    SortedSet<Integer> spaces = new TreeSet<>();
    if (isPerAddressSpace()) {
      tables.entries(this).keySet().forEach(key -> spaces.add(((PerAddressSpace) key).space()));
      spaces.remove(PerAddressSpace.OTHERS);
    }
    return spaces;
  }

  /** Some keys of the domain and then, if keys have an address space, the same in each of some. */
  public List<K> inEachSpace(List<K> keys, Collection<Integer> spaces) {
    List<K> all = new ArrayList<>(keys);
    if (isPerAddressSpace()) {
      spaces.forEach(space -> keys.forEach(key -> all.add(inSpace(key, space))));
    }
    return all;
  }

  /** The keys whose entries can decide the answer for one, with the weakest first. */
  public List<K> keysBehind(K key) {
    return key instanceof PerAddressSpace placed && placed.space() != PerAddressSpace.OTHERS
        ? List.of(inSpace(key, PerAddressSpace.OTHERS), key)
        : List.of(key);
  }

  private boolean isPerAddressSpace() {
    return PerAddressSpace.class.isAssignableFrom(keys().javaType());
  }

  private K inSpace(K key, int space) {
    return keys().javaType().cast(((PerAddressSpace) key).in(space));
  }

  @Override
  public String toString() {
    return name();
  }
}
