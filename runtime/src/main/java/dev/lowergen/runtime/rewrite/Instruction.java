package dev.lowergen.runtime.rewrite;

import dev.lowergen.runtime.TargetOpcode;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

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
    return NAME.matcher(text)
        .results()
        .map(name -> name.group(1))
        .filter(name -> !name.equals("$"))
        .toList();
  }

  /** Returns its text with each of those names spelled. */
  public String fill(UnaryOperator<String> spelling) {
    return NAME.matcher(text)
        .replaceAll(
            name ->
                Matcher.quoteReplacement(
                    name.group(1).equals("$") ? "$" : spelling.apply(name.group(1))));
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
