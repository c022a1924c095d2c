package dev.lowergen.model.rewrite;

import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.rewrite.Instruction;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * All that a def says about rewriting and selecting.
 *
 * @param rules in the order in which to try them
 * @param registers those of each register class
 */
public record Rewrites(
    List<RewriteRule> rules,
    List<Instruction> instructions,
    Map<String, List<String>> registers,
    List<JavaMethod> methods) {
  public List<RewriteRule> of(RewriteRule.Kind kind) {
    return rules.stream().filter(rule -> rule.kind() == kind).toList();
  }

  public boolean isEmpty() {
    return rules.isEmpty() && registers.isEmpty();
  }

  /** The rules of one kind for each opcode at their root, in order. */
  public Map<Opcode, List<RewriteRule>> byRoot(RewriteRule.Kind kind) {
    Map<Opcode, List<RewriteRule>> byRoot = new LinkedHashMap<>();
    for (RewriteRule rule : of(kind)) {
      rule.rootOpcodes()
          .forEach(opcode -> byRoot.computeIfAbsent(opcode, first -> new ArrayList<>()).add(rule));
    }
    return byRoot;
  }
}
