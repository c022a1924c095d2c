package dev.lowergen.importer.cpp;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.importer.cpp.Need.Symbol;
import dev.lowergen.importer.cpp.Sort.Plain;
import java.util.List;

/**
 * Turns the virtual methods that decide tables into rules, before {@code
 * computeRegisterProperties}.
 */
record Hooks(Site site) {
  static final String VECTOR_ACTION = "getPreferredVectorAction";

  void apply(Span span) {
    site.pass.computedRegisterProperties = true;
    for (String lost : Vocabulary.LOST_HOOKS) {
      overrides(lost).stream()
          .findFirst()
          .ifPresent(
              hook ->
                  site.refuseAlways(
                      hook.name().span(),
                      "LLVM 19 has no '" + lost + "'; say the same with setPreferredVectorAction"));
    }
    constant("softPromoteHalfType", "setSoftPromoteHalfType", span);
    constant("getCmpLibcallReturnType", "setCmpLibcallReturnType", span);
    List<Entity.Procedure> preferred = overrides(VECTOR_ACTION);
    if (!preferred.isEmpty()) {
      Site turn = site.inner();
      Symbol vector = turn.newLocal("VT", false);
      Term type = Term.of(vector.name, Plain.SIMPLE_TYPE);
      Term answer = new Routines(turn).ask(preferred, List.of(type), span);
      turn.steps.add(new Step.Rule("setPreferredVectorAction", List.of(type, answer), null));
      Term vectors = Term.of("MVT::vector_valuetypes()", new Sort.ListOf(Plain.SIMPLE_TYPE));
      site.steps.add(new Step.Foreach(new Symbol("", site.routine), vector, vectors, turn.steps));
    }
  }

  /** A hook without parameters. */
  private void constant(String hook, String rule, Span span) {
    List<Entity.Procedure> found = overrides(hook);
    if (!found.isEmpty()) {
      Term answer = new Routines(site).ask(found, List.of(), span);
      site.steps.add(new Step.Rule(rule, List.of(answer), null));
    }
  }

  /** LLVM's hooks are constant methods, so one that is not has only the name in common. */
  private List<Entity.Procedure> overrides(String name) {
    Hierarchy hierarchy = site.pass.hierarchy;
    return hierarchy.lineage(site.enclosing.constructing()).stream()
        .map(
            owner ->
                hierarchy.methods(owner, name).stream()
                    .filter(method -> method.marks().contains("const"))
                    .toList())
        .filter(methods -> !methods.isEmpty())
        .findFirst()
        .orElse(List.of());
  }
}
