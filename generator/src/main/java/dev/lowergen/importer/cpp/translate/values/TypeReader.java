package dev.lowergen.importer.cpp.translate.values;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.grammar.CppParser.BoundContext;
import dev.lowergen.grammar.CppParser.DeclarationContext;
import dev.lowergen.grammar.CppParser.DeclaratorContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.IndirectionContext;
import dev.lowergen.grammar.CppParser.NameContext;
import dev.lowergen.grammar.CppParser.ParameterContext;
import dev.lowergen.grammar.CppParser.SpecifiersContext;
import dev.lowergen.grammar.CppParser.StructureContext;
import dev.lowergen.grammar.CppParser.TemplateArgumentContext;
import dev.lowergen.grammar.CppParser.TypeContext;
import dev.lowergen.grammar.CppParser.VariableContext;
import dev.lowergen.importer.cpp.draft.DeclaredType;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.ExprKind.CppInt;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.outline.Entity;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import dev.lowergen.importer.cpp.translate.scope.CppVariable;
import dev.lowergen.importer.cpp.translate.scope.IntegerOperations;
import dev.lowergen.importer.spec.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads declared types. */
public record TypeReader(CppScope scope) {

  private static final Set<String> LISTS =
      Words.set("ArrayRef SmallVector SmallVectorImpl array initializer_list vector");

  private static final int MOST_PARTS = 100;

  public DeclaredType of(SpecifiersContext specifiers, DeclaratorContext declarator) {
    return of(specifiers, declarator.indirection(), declarator.bound());
  }

  public DeclaredType of(ParameterContext parameter) {
    return of(parameter.type().specifiers(), parameter.type().indirection(), parameter.bound());
  }

  public DeclaredType of(TypeContext type) {
    return of(type.specifiers(), type.indirection(), List.of());
  }

  public Optional<DeclaredType> resultOf(Entity.Procedure procedure) {
    return procedure.result().tree().map(tree -> of(tree.type()));
  }

  private DeclaredType of(
      SpecifiersContext specifiers,
      List<IndirectionContext> indirections,
      List<BoundContext> bounds) {
    ExprKind kind = scope.pass.nestedValue(specifiers, () -> base(specifiers));
    long pointers = indirections.stream().filter(each -> ParseTrees.first(each).is("*")).count();
    boolean isText =
        pointers == 1
            && specifiers.fundamental().stream().anyMatch(w -> ParseTrees.first(w).is("char"));
    if (pointers > 0 && kind != Plain.AUTO) {
      kind = isText ? Plain.STRING : Plain.OPAQUE;
    }
    scope.pass.counter.require(Limit.NESTING, bounds.size());
    Optional<ExpressionContext> length = Optional.empty();
    for (BoundContext bound : bounds) {
      boolean isSized = bound.expression() != null;
      kind = isSized && !bound.equals(bounds.get(0)) ? Plain.OPAQUE : new ExprKind.Sequence(kind);
      length = length.or(() -> Optional.ofNullable(bound.expression()));
    }
    NameContext name = specifiers.name();
    boolean isArray =
        name != null && ParseTrees.word(name).equals("array") && arguments(name).size() == 2;
    boolean isReference =
        pointers < indirections.size()
            || (name != null
                && kind == Plain.OPAQUE
                && scope.lookup().types(name).stream()
                    .anyMatch(type -> type instanceof Entity.Alias alias && alias.isReference()));
    return new DeclaredType(
        kind,
        name == null ? "" : ParseTrees.word(name),
        ParseTrees.has(specifiers.qualifier(), "const", "constexpr"),
        ParseTrees.has(specifiers.qualifier(), "static"),
        isReference
            || pointers > 0
            || !bounds.isEmpty()
            || (name != null && ParseTrees.word(name).equals("MutableArrayRef")),
        isReference,
        isArray
            ? IntegerOperations.literal(arguments(name).get(1).getText())
                .or(() -> Optional.of(SpecExpr.placeholder(CppInt.INT)))
            : length.map(tree -> scope.translateAs(CppInt.SIZE, tree)));
  }

  public ExprKind base(SpecifiersContext specifiers) {
    if (specifiers.structure() != null) {
      return declare(specifiers.structure());
    }
    return specifiers.name() != null
        ? named(specifiers.name())
        : BuiltInTypes.fundamental(specifiers.fundamental());
  }

  public ExprKind named(NameContext name) {
    String word = ParseTrees.word(name);
    List<ExprKind> arguments =
        arguments(name).stream()
            .filter(argument -> argument.type() != null)
            .map(argument -> of(argument.type()).kind())
            .toList();
    Optional<ExprKind> builtIn = BuiltInTypes.named(word);
    CppVariable local = scope.names.get(localKey(word));
    if (local != null && name.getText().equals(word)) {
      return local.expr().kind();
    } else if (builtIn.isPresent()) {
      return builtIn.get();
    } else if (LISTS.contains(word)) {
      return new ExprKind.Sequence(arguments.isEmpty() ? Plain.AUTO : arguments.get(0));
    } else if (word.equals("pair")) {
      return ifSmall(pair(arguments.size() == 2 ? arguments : List.of(Plain.AUTO, Plain.AUTO)));
    }
    List<Entity> found = scope.lookup().types(name);
    if (found.size() == 1 && found.get(0) instanceof Entity.Enumeration enumeration) {
      return new Enumerators(scope).type(enumeration);
    }
    return found.size() == 1 && found.get(0) instanceof Entity.Structure struct
        ? row(struct)
        : Plain.OPAQUE;
  }

  /** Inside its own definition, a struct is opaque. */
  private ExprKind row(Entity.Structure struct) {
    ExprKind kind = scope.pass.structs.putIfAbsent(struct.name(), Plain.OPAQUE);
    if (kind == null) {
      kind =
          struct
              .definition()
              .tree()
              .map(tree -> tree.type().specifiers().structure())
              .map(new TypeReader(scope.around(struct))::row)
              .orElse(Plain.OPAQUE);
      scope.pass.structs.put(struct.name(), kind);
    }
    return kind;
  }

  static ExprKind.Struct pair(List<ExprKind> members) {
    return new ExprKind.Struct(List.of("first", "second"), members);
  }

  private static List<TemplateArgumentContext> arguments(NameContext name) {
    return name.part(name.part().size() - 1).templateArgument();
  }

  private ExprKind declare(StructureContext struct) {
    ExprKind row = row(struct);
    if (struct.ID() != null) {
      scope.names.put(
          localKey(struct.ID().getText()),
          CppVariable.alias(ParseTrees.token(struct.ID()), SpecExpr.placeholder(row), true));
    }
    return row;
  }

  /** The key of a local type among a scope's names. No variable can have it. */
  public static String localKey(String name) {
    return "type " + name;
  }

  private ExprKind row(StructureContext struct) {
    List<String> names = new ArrayList<>();
    List<ExprKind> members = new ArrayList<>();
    for (DeclarationContext declaration : struct.declaration()) {
      for (VariableContext member : declaration.variable()) {
        DeclaratorContext declarator = member.declarator();
        boolean isMethod = ParseTrees.last(member).is(")") && member.expression() == null;
        if (isMethod || ParseTrees.has(declaration.specifiers().qualifier(), "static")) {
          continue;
        }
        names.add(declarator.word.getText());
        // A struct may point to its own kind, and only a pointer to text is of any use here.
        boolean isPointer =
            !declarator.indirection().isEmpty() && declaration.specifiers().name() != null;
        members.add(isPointer ? Plain.OPAQUE : of(declaration.specifiers(), declarator).kind());
      }
    }
    return ifSmall(new ExprKind.Struct(names, members));
  }

  /** Structs of structs can double at each level. No table has rows of that size. */
  private static ExprKind ifSmall(ExprKind.Struct row) {
    return row.parts() <= MOST_PARTS ? row : Plain.OPAQUE;
  }
}
