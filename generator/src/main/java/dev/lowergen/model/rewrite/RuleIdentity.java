package dev.lowergen.model.rewrite;

import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.rewrite.Instruction;
import dev.lowergen.runtime.rewrite.RuleSet;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Text that is equal for two rules or instructions just if they do the same, wherever they stand.
 */
public final class RuleIdentity {
  private static final int FINGERPRINT_BYTES = 8;

  private RuleIdentity() {}

  /** See {@link RuleSet#fingerprint}. */
  public static String fingerprint(Rewrites rewrites) {
    MessageDigest digest = sha256();
    Stream.of(
            rewrites.rules().stream().map(RuleIdentity::of),
            rewrites.instructions().stream().map(RuleIdentity::of),
            rewrites.registers().entrySet().stream()
                .map(each -> each.getKey() + all(each.getValue(), RuleIdentity::counted)))
        .flatMap(texts -> texts)
        .forEach(text -> digest.update(counted(text).getBytes(StandardCharsets.UTF_8)));
    return HexFormat.of().formatHex(digest.digest(), 0, FINGERPRINT_BYTES);
  }

  public static String of(Instruction instruction) {
    return join(
        instruction.name(),
        instruction.isOperand(),
        counted(instruction.text()),
        all(instruction.operands(), operand -> join(operand.name(), operand.kind())));
  }

  /** The priority is left out, since the order of the rules says all that it decides. */
  public static String of(RewriteRule rule) {
    return join(
        rule.kind(),
        of(rule.source()),
        all(rule.results(), RuleIdentity::of),
        rule.takesAllValues(),
        of(rule.condition()));
  }

  private static String of(Pattern pattern) {
    String operands = all(pattern.operands(), RuleIdentity::of);
    if (pattern instanceof Pattern.Variable variable) {
      return join(variable.name(), variable.type(), variable.restriction(), variable.conversion());
    } else if (pattern instanceof Pattern.Constant constant) {
      return join(of(constant.value()), constant.type(), constant.matchesAnyType());
    } else if (pattern instanceof Pattern.Node node) {
      return join(
          node.opcode() instanceof Instruction own ? of(own) : node.opcode().name(),
          node.types(),
          node.result(),
          node.hasChain(),
          of(node.attribute()),
          node.name().orElse(""),
          node.matchesAnyType(),
          operands);
    }
    return join(((Pattern.Helper) pattern).method().name(), pattern.type(), operands);
  }

  private static String of(Attribute attribute) {
    if (attribute instanceof Attribute.Access access) {
      return join(access.extension(), access.memoryType());
    } else if (attribute instanceof Attribute.Condition condition) {
      return condition.code().name();
    }
    return attribute instanceof Attribute.InnerType inner ? inner.type().toString() : "";
  }

  private static String of(Formula formula) {
    if (formula instanceof Formula.Apply apply) {
      return join(apply.operator(), all(apply.operands(), RuleIdentity::of));
    }
    return formula instanceof Formula.Matched matched
        ? join(matched, matched.isUnsigned())
        : formula.toString();
  }

  /** Puts the length first, since a user's text can hold any separator. */
  private static String counted(String text) {
    return text.length() + ":" + text;
  }

  private static <T> String all(List<T> items, Function<T, String> text) {
    return items.stream().map(text).toList().toString();
  }

  private static String join(Object... parts) {
    return Arrays.toString(parts);
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new LinkageError("every JDK has SHA-256", e);
    }
  }
}
