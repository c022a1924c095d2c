package dev.lowergen.importer.cpp.cases;

import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.importer.cpp.outline.ClassHierarchy;
import dev.lowergen.importer.cpp.outline.Entity;
import dev.lowergen.model.LoweringMethods;
import dev.lowergen.model.LoweringMethods.Cases;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the methods that get a class's Custom nodes, and follows them into its bases. */
public record CaseFinder(ClassHierarchy hierarchy) {
  private static final String LOWER = "LowerOperation";
  private static final String WRAPPER = "LowerOperationWrapper";
  private static final String REPLACE = "ReplaceNodeResults";

  /**
   * Nothing is known of a class with no {@code LowerOperation}: it may be only part of a backend.
   */
  public LoweringMethods of(String className) {
    if (hierarchy.methods(className, LOWER).isEmpty()) {
      return LoweringMethods.UNKNOWN;
    }
    try {
      Optional<Cases> lower = follow(className, LOWER);
      return new LoweringMethods(
          lower,
          lower.filter(cases -> hierarchy.methods(className, WRAPPER).isEmpty()),
          follow(className, REPLACE));
    } catch (OverLimit tooLarge) {
      // No table depends on these methods, so the other checks can still run.
      return LoweringMethods.UNKNOWN;
    }
  }

  /** Nothing, unless the opcodes without a case surely end in an abort. */
  private Optional<Cases> follow(String className, String method) {
    Set<String> opcodes = new HashSet<>();
    Set<String> visited = new HashSet<>();
    for (String owner = className; visited.add(owner); ) {
      List<Entity.Procedure> declared = hierarchy.methods(owner, method);
      if (declared.isEmpty()) {
        // LLVM's own method aborts. A class that was not found might override it.
        return Optional.of(new Cases(method, opcodes, Optional.empty()))
            .filter(cases -> areAllBasesDefined(className));
      }
      List<Entity.Procedure> definitions =
          declared.stream().filter(Entity.Procedure::isDefinition).toList();
      if (definitions.size() != 1) {
        return Optional.empty();
      }
      DefaultPath path = new DefaultPath(definitions.get(0));
      DefaultPath.End end = path.follow();
      opcodes.addAll(path.opcodesWithCases());
      if (end instanceof DefaultPath.Aborts abort) {
        return Optional.of(new Cases(method, opcodes, Optional.of(abort.statement())));
      } else if (end instanceof DefaultPath.Delegates call && isAncestor(call.owner(), className)) {
        owner = call.owner();
      } else {
        return Optional.empty();
      }
    }
    return Optional.empty();
  }

  private boolean isAncestor(String name, String className) {
    return ClassHierarchy.isLlvmBase(name) || hierarchy.lineage(className).contains(name);
  }

  private boolean areAllBasesDefined(String className) {
    return hierarchy.lineage(className).stream()
        .noneMatch(name -> hierarchy.program().named(name, Entity.Structure.class).isEmpty());
  }
}
