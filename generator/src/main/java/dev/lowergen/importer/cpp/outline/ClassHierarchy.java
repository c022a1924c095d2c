package dev.lowergen.importer.cpp.outline;

import static java.util.stream.Collectors.toSet;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.importer.cpp.tokens.CppToken;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The classes that derive from LLVM's {@code TargetLowering}. */
public record ClassHierarchy(CppProgram program) {
  public static boolean isLlvmBase(String name) {
    return name.equals("TargetLowering") || name.equals("TargetLoweringBase");
  }

  /** The constructors of the classes that are no other's base. */
  public List<Entity.Procedure> leaves(Diagnostics diagnostics) {
    List<Entity.Procedure> all = new ArrayList<>();
    for (Entity.Procedure constructor : program.constructors()) {
      Span span = constructor.name().span();
      program.counter.at(span);
      List<String> lineage = lineage(constructor.owner());
      if (lineage.isEmpty()) {
        continue;
      }
      String beyond = base(lineage.get(lineage.size() - 1)).orElse("");
      if (isLowering(constructor.owner())) {
        all.add(constructor);
        if (lineage.contains(beyond)) {
          diagnostics.report(Code.CYCLE, span, beyond + " derives from itself");
        }
      }
    }
    Set<String> bases =
        all.stream().flatMap(c -> lineage(c.owner()).stream().skip(1)).collect(toSet());
    return all.stream().filter(c -> !bases.contains(c.owner())).toList();
  }

  /** Whether a class derives from LLVM's, as far as its bases or their names show. */
  public boolean isLowering(String name) {
    return lineage(name).stream()
        .anyMatch(
            each ->
                each.endsWith("TargetLowering")
                    || base(each).filter(ClassHierarchy::isLlvmBase).isPresent());
  }

  /** A class and its ancestors, nearest first, without LLVM's own. */
  public List<String> lineage(String name) {
    List<String> lineage = new ArrayList<>();
    for (String each = name;
        !each.isEmpty() && !isLlvmBase(each) && !lineage.contains(each);
        each = base(each).orElse("")) {
      lineage.add(each);
      program.counter.require(Limit.NESTING, lineage.size());
    }
    return lineage;
  }

  /**
   * The base that leads toward LLVM's class. If the class's definition is missing, its
   * constructor's initializers name it.
   */
  public Optional<String> base(String name) {
    List<Entity.Structure> seen = program.named(name, Entity.Structure.class);
    List<String> bases =
        !seen.isEmpty()
            ? seen.get(0).bases()
            : program.members(name, name, Entity.Procedure.class).stream()
                .flatMap(constructor -> initialized(constructor.body().tokens).stream())
                .filter(initialized -> !initialized.equals(name))
                .toList();
    // Of several bases, one that is in sight and has no base of its own cannot lead to LLVM's.
    return bases.stream()
        .min(
            Comparator.comparing((String base) -> !isLlvmBase(base))
                .thenComparing(this::hasNoBase)
                .thenComparing(
                    base -> !base.endsWith("Lowering") && !base.endsWith("LoweringBase")));
  }

  private boolean hasNoBase(String name) {
    return program.named(name, Entity.Structure.class).stream()
        .anyMatch(each -> each.bases().isEmpty());
  }

  /** The names in a constructor's list of initializers. */
  private List<String> initialized(List<CppToken> body) {
    List<String> names = new ArrayList<>();
    int depth = 0;
    for (int i = 1; i < body.size() && body.get(0).is(":"); i++) {
      if (depth == 0 && body.get(i).is("{") && body.get(i - 1).nesting() < 0) {
        break;
      } else if (depth == 0 && body.get(i).nesting() > 0 && body.get(i - 1).isWord()) {
        names.add(body.get(i - 1).getText());
      }
      program.counter.countSteps(1);
      depth += body.get(i).nesting();
    }
    return names;
  }

  /**
   * The declarations and definitions of a method, in the nearest class that has any, and in the
   * bases from which {@code using} brings more.
   */
  public List<Entity.Procedure> methods(String from, String name) {
    List<Entity.Procedure> found = new ArrayList<>();
    for (String owner : lineage(from)) {
      found.addAll(
          program.withDefinitions(() -> program.members(owner, name, Entity.Procedure.class)));
      if (hidesBases(owner, name)) {
        break;
      }
    }
    return found;
  }

  /** Whether the backend's classes leave LLVM's own methods of this name in sight. */
  public boolean inheritsLlvmMethod(String from, String name) {
    return lineage(from).stream().noneMatch(owner -> hidesBases(owner, name));
  }

  private boolean hidesBases(String owner, String method) {
    return !program.members(owner, method, Entity.Procedure.class).isEmpty()
        && program.members(owner, method, Entity.Alias.class).isEmpty();
  }
}
