package dev.lowergen.importer.cpp.translate.values;

import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.MemberContext;
import dev.lowergen.grammar.CppParser.NameContext;
import dev.lowergen.importer.cpp.draft.DeclaredType;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.LlvmApi;
import dev.lowergen.importer.cpp.outline.ClassHierarchy;
import dev.lowergen.importer.cpp.outline.Entity;
import dev.lowergen.importer.cpp.outline.NameLookup;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import dev.lowergen.importer.cpp.translate.scope.CppVariable;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the variable that a name means: a local, a data member, or one outside any class. */
public record VariableLookup(CppScope scope) {
  public Optional<CppVariable> variable(NameContext name) {
    String word = ParseTrees.word(name);
    boolean isBare = name.getText().equals(word) && !(name.getParent() instanceof MemberContext);
    if (isBare && scope.names.containsKey(word)) {
      return Optional.of(scope.names.get(word));
    }
    List<Entity> found = declarations(name);
    List<Entity.Variable> variables = NameLookup.allOf(Entity.Variable.class, found);
    if (found.isEmpty()) {
      // It may be a member that the class is not seen to declare, and that has been assigned.
      return name.getText().equals(word) ? member(scope.enclosing.owner(), word) : Optional.empty();
    }
    return variables.stream()
        .filter(this::isMember)
        .flatMap(each -> Stream.ofNullable(scope.pass.globals.get(memberKey(each.owner(), word))))
        .findFirst()
        .or(() -> new GlobalVariables(scope).find(variables));
  }

  /** The key of a data member among the globals. One of an unknown class has no owner. */
  public static List<String> memberKey(String owner, String word) {
    return List.of(owner, "::", word);
  }

  public Optional<CppVariable> member(String from, String word) {
    for (String owner : scope.pass.hierarchy.lineage(from)) {
      Optional<CppVariable> found =
          Optional.ofNullable(scope.pass.globals.get(memberKey(owner, word)))
              .or(
                  () ->
                      new GlobalVariables(scope)
                          .find(scope.pass.program.members(owner, word, Entity.Variable.class)));
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.ofNullable(scope.pass.globals.get(memberKey("", word)));
  }

  /** What a name means among the backend's declarations, unless one of LLVM's hides them. */
  public List<Entity> declarations(NameContext name) {
    List<String> qualifiers = ParseTrees.qualifiers(name);
    if (!qualifiers.isEmpty() && LlvmApi.NAMESPACES.contains(qualifiers.get(0))) {
      return List.of();
    }
    List<Entity> found = scope.lookup().values(name);
    boolean isLlvms =
        found.stream()
            .flatMap(entity -> entity.scope().stream())
            .anyMatch(scope -> ClassHierarchy.isLlvmBase(scope) || scope.equals("ISD"));
    boolean isInherited =
        name.part().size() == 1
            && name.global == null
            && scope.pass.vocabulary.constant("TargetLowering", ParseTrees.word(name)).isPresent()
            && scope.pass.hierarchy.isLowering(scope.enclosing.owner())
            && found.stream().noneMatch(this::isMember);
    return isLlvms || isInherited ? List.of() : found;
  }

  private boolean isMember(Entity entity) {
    List<String> lineage = scope.pass.hierarchy.lineage(scope.enclosing.owner());
    return entity.scope().stream().anyMatch(lineage::contains);
  }

  /** The variable for which a reference with this first value is just another name. */
  public Optional<CppVariable> referredTo(DeclaredType type, ExpressionContext value) {
    return ParseTrees.name(value)
        .filter(name -> type.isReference() && !type.isStatic())
        .flatMap(this::variable)
        .filter(other -> type.kind() == Plain.AUTO || type.kind().equals(other.expr().kind()))
        .filter(other -> !bindsToCopy(type, other));
  }

  /** A reference to another type, such as {@code MVT} for {@code SimpleValueType}, gets a copy. */
  private static boolean bindsToCopy(DeclaredType reference, CppVariable variable) {
    DeclaredType type = variable.symbol() == null ? null : variable.symbol().type();
    return reference.kind() == Plain.SIMPLE_TYPE
        && (type == null || !type.name().equals(reference.name()));
  }
}
