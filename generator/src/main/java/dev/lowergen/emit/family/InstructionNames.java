package dev.lowergen.emit.family;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.Target;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.model.rewrite.RuleIdentity;
import dev.lowergen.plan.match.CodeSize;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.rewrite.Instruction;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The constants for a family's instructions. Defs that declare an instruction alike share one.
 * Where they differ, each form has a constant that is named for its first def too, as in {@code
 * LOAD_Rv64}.
 */
public final class InstructionNames {
  /** Keeps a class's initializer under the JVM's 64 kB. */
  private static final int BYTES_PER_CLASS = 60_000;

  private static final int INSTRUCTION_BYTES = 32;
  private static final int OPERAND_BYTES = 16;

  /** A constant, with the simple name of its class. */
  public record Constant(String holder, String name, Instruction instruction) {}

  /** The first declaration of one form. */
  private record Form(Instruction instruction, Target def, Span span) {}

  private final Map<Instruction, Form> forms = new HashMap<>();
  private final Map<Instruction, Constant> constants = new LinkedHashMap<>();

  InstructionNames(String stem, List<Target> targets, Diagnostics diagnostics) {
    Map<String, Form> distinct = new LinkedHashMap<>();
    for (Target target : targets) {
      Map<Opcode, List<RewriteRule>> meanings = target.rewrites().byRoot(RewriteRule.Kind.DEFINE);
      for (Instruction each : target.rewrites().instructions()) {
        Span span = requireNonNull(meanings.get(each)).get(0).origin().span();
        forms.put(
            each,
            distinct.computeIfAbsent(RuleIdentity.of(each), first -> new Form(each, target, span)));
      }
    }
    Map<String, List<Form>> byName =
        distinct.values().stream().collect(groupingBy(form -> form.instruction().name()));
    NameClaims claims = NameClaims.exact(diagnostics);
    int holders = 0;
    for (List<Form> run :
        CodeSize.runs(List.copyOf(distinct.values()), InstructionNames::bytes, BYTES_PER_CLASS)) {
      String holder = stem + "Instructions" + (++holders == 1 ? "" : holders);
      for (Form form : run) {
        String name = form.instruction().name();
        List<Form> namesakes = requireNonNull(byName.get(name));
        String constant = namesakes.size() == 1 ? constantOf(name) : constantOf(form, namesakes);
        claims.claim(constant, new Target.Named(name, form.span()));
        constants.put(form.instruction(), new Constant(holder, constant, form.instruction()));
      }
    }
  }

  /** The constant for an instruction of any def in the family. */
  public Constant of(Instruction instruction) {
    return requireNonNull(constants.get(requireNonNull(forms.get(instruction)).instruction()));
  }

  /** The constants of each class. */
  public Map<String, List<Constant>> byHolder() {
    return constants.values().stream()
        .collect(groupingBy(Constant::holder, LinkedHashMap::new, Collectors.toList()));
  }

  /** A constant would hide the class of the same name. */
  private static String constantOf(String name) {
    return name.equals(Instruction.class.getSimpleName()) ? name + "_" : JavaNames.constant(name);
  }

  /** With its features left open, one def may have several forms. */
  private static String constantOf(Form form, List<Form> namesakes) {
    String def = form.def().name();
    int place = namesakes.stream().filter(f -> f.def().name().equals(def)).toList().indexOf(form);
    return form.instruction().name()
        + "_"
        + JavaNames.typeStem(def)
        + (place > 0 ? "_" + (place + 1) : "");
  }

  private static int bytes(Form form) {
    return INSTRUCTION_BYTES + OPERAND_BYTES * form.instruction().operands().size();
  }
}
