package dev.lowergen.eval.state;

import dev.lowergen.model.Value;
import dev.lowergen.model.key.DeclaredOpcode;
import dev.lowergen.model.key.TypeGroup;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Release;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The types and opcodes that one def has, as lists in LLVM's order. */
public final class DefVocabulary {
  private final Release release;
  private final List<Opcode> opcodes;
  private final Map<TypeGroup, Value> typeGroups = new EnumMap<>(TypeGroup.class);
  private Value opcodesWithCells;

  /** {@code opcodes} are all of the release's, with those that only a base file knows. */
  public DefVocabulary(Release release, List<Opcode> opcodes) {
    this.release = release;
    this.opcodes = opcodes;
    this.opcodesWithCells = Value.listOf(opcodes);
  }

  /** Takes in all of the def's own opcodes. */
  public void setOwnOpcodes(Collection<DeclaredOpcode> declared) {
    Stream<DeclaredOpcode> withCells = declared.stream().filter(opcode -> !opcode.isNode());
    opcodesWithCells = Value.listOf(Stream.concat(opcodes.stream(), withCells).distinct().toList());
  }

  Release release() {
    return release;
  }

  /** The release's opcodes, in its order. */
  public List<Opcode> opcodeOrder() {
    return opcodes;
  }

  /** LLVM's, and then the def's own. */
  public Value opcodesWithCells() {
    return opcodesWithCells;
  }

  /**
   * The members that the release has. A loop may ask again and again, so each list is made once.
   */
  public Value typesOf(TypeGroup group) {
    return typeGroups.computeIfAbsent(group, fresh -> Value.listOf(fresh.in(release)));
  }

  /**
   * All values of the same kind as one, in order. Empty if it has no place there, as a number has
   * not.
   */
  public List<?> orderAround(Value value) {
    Object content = value instanceof Value.Atom atom ? atom.content() : value;
    List<?> all = allLike(content);
    return all.contains(content) ? all : List.of();
  }

  private List<?> allLike(Object content) {
    if (content instanceof EVT) {
      return release.types();
    } else if (content instanceof Opcode) {
      return opcodes;
    }
    return content instanceof Enum<?> constant
        ? List.of((Object[]) constant.getDeclaringClass().getEnumConstants())
        : List.of();
  }
}
