package dev.lowergen.runtime.typing;

import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Signature;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A {@link Signature}'s description, parsed. Code that asks this, and does not switch on
 * signatures, needs no change when one is added.
 *
 * @param operands their roles
 * @param results their roles
 * @param main what the main type, T, can be
 * @param attribute what the node holds besides its operands
 */
public record TypeProfile(Roles operands, Roles results, TypeClass main, AttributeKind attribute) {
  /**
   * The roles of a node's operands, or of its results. They are arrays because each new node is
   * checked against them.
   */
  public static final class Roles {
    private final Role[] roles;
    private final boolean repeats;
    private final int[] firstPositions;
    private final int truthValue;

    private Roles(List<Role> list, boolean repeats) {
      this.roles = list.toArray(Role[]::new);
      this.repeats = repeats;
      this.firstPositions = Stream.of(Role.values()).mapToInt(list::indexOf).toArray();
      this.truthValue = list.stream().map(Role::isTruthValue).toList().indexOf(true);
    }

    /** Returns a role for each position, or a single one for all if it repeats. */
    public List<Role> list() {
      return List.of(roles);
    }

    /** Returns whether there can be any number of them. */
    public boolean repeats() {
      return repeats;
    }

    /** Returns the role at a position. */
    public Role get(int position) {
      return roles[repeats ? 0 : position];
    }

    /** Returns the first position with a role, or -1. */
    public int indexOf(Role role) {
      return firstPositions[role.ordinal()];
    }

    /** Returns the position of the truth value, or -1. */
    public int indexOfTruthValue() {
      return truthValue;
    }

    /** Returns whether a node may have {@code count} operands or results. */
    public boolean admitsCount(int count) {
      return repeats || count == roles.length;
    }
  }

  private static final Pattern LINE =
      Pattern.compile(
          "\\((?<operands>.*)\\) -> \\(?(?<results>.*?)\\)?"
              + "( for (?<main>[a-z ]+) T)?(, with (?<attribute>[^,]+))?(, lane by lane)?");

  private static final TypeProfile[] ALL =
      Stream.of(Signature.values()).map(TypeProfile::read).toArray(TypeProfile[]::new);
  private static final TypeProfile[] BY_OPCODE =
      Stream.of(ISD.values())
          .map(opcode -> ALL[opcode.signature().ordinal()])
          .toArray(TypeProfile[]::new);

  /** Returns the profile of an opcode's signature. */
  public static TypeProfile of(Opcode opcode) {
    return opcode instanceof ISD standard
        ? BY_OPCODE[standard.ordinal()]
        : ALL[opcode.signature().ordinal()];
  }

  /** Returns whether some operand or result has a role. */
  public boolean has(Role role) {
    return operands.indexOf(role) >= 0 || results.indexOf(role) >= 0;
  }

  /** Returns a clause such as "; index is a scalar integer" for each word that needs one. */
  public String explanations() {
    return Stream.concat(Stream.of(operands.roles), Stream.of(results.roles))
        .distinct()
        .filter(role -> !role.explanation().isEmpty())
        .map(role -> "; " + role.word() + " is " + role.explanation())
        .collect(joining());
  }

  private static TypeProfile read(Signature signature) {
    Matcher line = LINE.matcher(signature.description());
    if (!line.matches()) {
      throw new IllegalArgumentException("cannot read the signature " + signature);
    }
    String main = line.group("main");
    String attribute = line.group("attribute");
    return new TypeProfile(
        roles(line.group("operands")),
        roles(line.group("results")),
        main == null ? TypeClass.ANY : find(main, TypeClass.values(), TypeClass::description),
        attribute == null
            ? AttributeKind.NONE
            : find(attribute, AttributeKind.values(), kind -> kind.words));
  }

  private static Roles roles(String text) {
    return new Roles(
        Stream.of(text.replace("...", "").split(", ", -1))
            .filter(word -> !word.isEmpty())
            .map(word -> find(word, Role.values(), Role::word))
            .toList(),
        text.endsWith("..."));
  }

  private static <T> T find(String words, T[] all, Function<T, String> wordsOf) {
    return Stream.of(all)
        .filter(one -> wordsOf.apply(one).equals(words))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("a signature cannot say '" + words + "'"));
  }
}
