package dev.lowergen.runtime.rewrite;

import dev.lowergen.runtime.TargetOpcode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * An {@code instruction} or an {@code operand} of a spec. In a graph its node takes a chain first
 * and gives one last if its meaning does.
 */
public final class Instruction implements TargetOpcode {
  /** What an operand must be. */
  public enum Kind {
    /** Any value, which selection puts in a register unless it is an {@code operand}. */
    REGISTER,
    /** A constant, read as a signed number. */
    IMMEDIATE,
    /** A constant, read as an unsigned number. */
    UNSIGNED_IMMEDIATE,
    /** The address of a global, a block, a jump table or a pooled constant. */
    SYMBOL,
    /** The address of a stack object, or of the arguments on the stack. */
    SLOT,
    /** An edge to a block. */
    BLOCK
  }

  /**
   * One of its operands.
   *
   * @param name what its text calls it, without the dollar
   * @param kind what it must be
   */
  public record Operand(String name, Kind kind) {}

  private static final Pattern NAME = Pattern.compile("\\$(\\w+|\\$)");

  private final String name;
  private final boolean isOperand;
  private final String text;
  private final List<Operand> operands;

  /**
   * The text, cut at each name that follows a dollar: those are at the odd places. Threads may race
   * to set it, as they all find the same.
   */
  private List<String> pieces = List.of();

  /** Generated code makes these, once for each def. */
  public Instruction(String name, boolean isOperand, String text, Operand... operands) {
    this.name = name;
    this.isOperand = isOperand;
    this.text = text;
    this.operands = List.of(operands);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public boolean isNode() {
    return true;
  }

  /**
   * Returns whether it is no instruction by itself, but is written out within those that use it.
   */
  public boolean isOperand() {
    return isOperand;
  }

  /** Returns its assembly, with {@code $dst}, {@code $dst1} and so on for its results. */
  public String text() {
    return text;
  }

  /** Returns what its text calls a result, without the dollar. */
  public static String resultName(int result) {
    return result == 0 ? "dst" : "dst" + result;
  }

  /** Returns the names that follow a dollar in its text. Two dollars stand for one. */
  public List<String> namesInText() {
    List<String> all = pieces();
    return IntStream.range(0, all.size() / 2)
        .mapToObj(i -> all.get(2 * i + 1))
        .filter(name -> !name.equals("$"))
        .toList();
  }

  /** Returns its text with each of those names spelled. */
  public String fill(UnaryOperator<String> spelling) {
    List<String> all = pieces();
    StringBuilder filled = new StringBuilder(2 * text.length());
    for (int i = 0; i < all.size(); i++) {
      String piece = all.get(i);
      filled.append(i % 2 == 0 || piece.equals("$") ? piece : spelling.apply(piece));
    }
    return filled.toString();
  }

  private List<String> pieces() {
    List<String> known = pieces;
    if (known.isEmpty()) {
      List<String> found = new ArrayList<>();
      int end = 0;
      for (Matcher name = NAME.matcher(text); name.find(); end = name.end()) {
        found.add(text.substring(end, name.start()));
        found.add(name.group(1));
      }
      found.add(text.substring(end));
      known = List.copyOf(found);
      pieces = known;
    }
    return known;
  }

  /** Returns how many lines its text has. */
  public int lineCount() {
    return text.indexOf('\n') < 0 && !text.isEmpty() ? 1 : (int) text.lines().count();
  }

  /** Returns its operands, without the chain. */
  public List<Operand> operands() {
    return operands;
  }

  @Override
  public String toString() {
    return name;
  }
}
