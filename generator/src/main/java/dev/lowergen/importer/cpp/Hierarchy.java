package dev.lowergen.importer.cpp;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The classes that derive from LLVM's {@code TargetLowering}. */
record Hierarchy(Program program) {
  static boolean isLlvmBase(String name) {
    return name.equals("TargetLowering") || name.equals("TargetLoweringBase");
  }

  /** The classes that have a constructor in the given files, and are no other's base. */
  List<Entity.Procedure> leaves() {
    List<Entity.Procedure> all =
        program.constructors().stream().filter(c -> isLowering(c.owner())).toList();
    Set<String> bases =
        all.stream().flatMap(c -> lineage(c.owner()).stream().skip(1)).collect(toSet());
    return all.stream().filter(c -> !bases.contains(c.owner())).toList();
  }

  private boolean isLowering(String name) {
    List<String> lineage = lineage(name);
    return !lineage.isEmpty()
        && (lineage.stream().anyMatch(each -> each.endsWith("TargetLowering"))
            || base(lineage.get(lineage.size() - 1)).filter(Hierarchy::isLlvmBase).isPresent());
  }

  /** A class and its ancestors, nearest first, without LLVM's own. */
  List<String> lineage(String name) {
    List<String> lineage = new ArrayList<>();
    for (String each = name;
        !each.isEmpty() && !isLlvmBase(each) && !lineage.contains(each);
        each = base(each).orElse("")) {
      lineage.add(each);
    }
    return lineage;
  }

  /** Without a class's definition, its constructor shows the base, since that takes arguments. */
  Optional<String> base(String name) {
    List<Entity.Structure> seen = program.named(name, Entity.Structure.class);
    List<String> bases =
        !seen.isEmpty()
            ? seen.get(0).bases()
            : program.members(name, name, Entity.Procedure.class).stream()
                .flatMap(constructor -> initialized(constructor.body().tokens).stream())
                .toList();
    return bases.stream()
        .filter(base -> base.endsWith("Lowering") || base.endsWith("LoweringBase"))
        .findFirst()
        .or(() -> bases.stream().findFirst());
  }

  /** The names in a constructor's list of initializers. */
  private static List<String> initialized(List<CppToken> body) {
    List<String> names = new ArrayList<>();
    int depth = 0;
    for (int i = 1; i < body.size() && body.get(0).is(":"); i++) {
      if (depth == 0 && body.get(i).is("{") && body.get(i - 1).nesting() < 0) {
        break;
      } else if (depth == 0 && body.get(i).nesting() > 0 && body.get(i - 1).isWord()) {
        names.add(body.get(i - 1).getText());
      }
      depth += body.get(i).nesting();
    }
    return names;
  }

  /** The declarations and definitions of a method, in the nearest class that has any. */
  List<Entity.Procedure> methods(String from, String name) {
    for (String owner : lineage(from)) {
      List<Entity.Procedure> found =
          program.withDefinitions(() -> program.members(owner, name, Entity.Procedure.class));
      if (!found.isEmpty()) {
        return found;
      }
    }
    return List.of();
  }
}
