package dev.lowergen.eval.infer;

import dev.lowergen.model.rewrite.Pattern;
import dev.lowergen.model.rewrite.Restriction;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.runtime.EVT;
import java.util.List;
import java.util.stream.Stream;

/**
 * What an instruction or one of the target's nodes takes and gives, as its meaning shows.
 *
 * @param choices each has the types of the operands that are no constants, and then of the results
 */
record OwnSignature(
    List<Restriction> operands, int results, boolean hasChain, List<List<EVT>> choices) {
  /** Of the rules that define it. */
  static OwnSignature of(List<RewriteRule> meanings) {
    List<Pattern.Node> nodes = meanings.stream().map(rule -> (Pattern.Node) rule.source()).toList();
    Pattern.Node first = nodes.get(0);
    return new OwnSignature(
        first.operands().stream().map(OwnSignature::restrictionOf).toList(),
        first.types().size(),
        first.hasChain(),
        nodes.stream().map(OwnSignature::typesOf).toList());
  }

  private static List<EVT> typesOf(Pattern.Node node) {
    return Stream.concat(
            node.operands().stream()
                .filter(operand -> !restrictionOf(operand).isConstant())
                .map(Pattern::type),
            node.types().stream())
        .toList();
  }

  private static Restriction restrictionOf(Pattern operand) {
    return ((Pattern.Variable) operand).restriction();
  }
}
