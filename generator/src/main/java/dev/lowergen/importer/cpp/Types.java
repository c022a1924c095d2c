package dev.lowergen.importer.cpp;

import static java.util.stream.Collectors.toSet;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.grammar.CppParser.BoundContext;
import dev.lowergen.grammar.CppParser.DeclarationContext;
import dev.lowergen.grammar.CppParser.DeclaratorContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.FundamentalContext;
import dev.lowergen.grammar.CppParser.IndirectionContext;
import dev.lowergen.grammar.CppParser.NameContext;
import dev.lowergen.grammar.CppParser.ParameterContext;
import dev.lowergen.grammar.CppParser.SpecifiersContext;
import dev.lowergen.grammar.CppParser.StructureContext;
import dev.lowergen.grammar.CppParser.TemplateArgumentContext;
import dev.lowergen.grammar.CppParser.TypeContext;
import dev.lowergen.grammar.CppParser.VariableContext;
import dev.lowergen.importer.cpp.Budget.Cost;
import dev.lowergen.importer.cpp.Sort.Int;
import dev.lowergen.importer.cpp.Sort.Plain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads declared types. */
record Types(Site site) {
  /**
   * A declared type.
   *
   * @param name the last word of its name, or nothing for a fundamental type
   * @param length the number of items that an array is declared to have
   */
  record Declared(
      Sort sort,
      String name,
      boolean isConst,
      boolean isStatic,
      boolean isIndirect,
      boolean isReference,
      Optional<Term> length) {
    /** Whether it goes on showing the changes to what it was made from. */
    boolean isView() {
      return isReference
          || (sort instanceof Sort.ListOf && (isIndirect || name.equals("ArrayRef")));
    }

    /** Whether a variable of this type, with this first value, may change what it refers to. */
    boolean mayChangeTarget(boolean isChanged, Term value) {
      if (isChanged && (isReference || (sort == Plain.AUTO && mayBeArray(value)))) {
        return true;
      }
      return isIndirect && !isConst && (isChanged || !value.sort().isValue());
    }

    /** An {@code auto} variable does not copy an array, but points into it. */
    private static boolean mayBeArray(Term value) {
      return value.sort() instanceof Sort.ListOf
          && value.needs().stream()
              .anyMatch(
                  need ->
                      need instanceof Need.Symbol symbol
                          && symbol.type != null
                          && (symbol.type.isIndirect || symbol.type.sort == Plain.AUTO));
    }
  }

  private static final Set<String> LISTS =
      Vocabulary.words("ArrayRef SmallVector SmallVectorImpl array initializer_list vector");

  private static final int MOST_PARTS = 100;
  private static final Map<String, Sort> NAMED = named();

  private static Map<String, Sort> named() {
    Map<String, Sort> all = new HashMap<>();
    Stream.of(Plain.values())
        .forEach(sort -> sort.spelling().ifPresent(name -> all.put(name, sort)));
    all.keySet().removeAll(List.of("bit", "Opcode", "RTLIB"));
    all.put("SimpleValueType", Plain.SIMPLE_TYPE);
    all.put("NodeType", Plain.OPCODE);
    all.put("Libcall", Plain.LIBCALL);
    all.put("StringRef", Plain.STRING);
    all.put("Twine", Plain.STRING);
    all.put("size_t", Int.SIZE);
    for (int bits = 8; bits <= 64; bits *= 2) {
      all.put("int" + bits + "_t", new Int(bits, true, true));
      all.put("uint" + bits + "_t", new Int(bits, false, true));
    }
    return Map.copyOf(all);
  }

  Declared of(SpecifiersContext specifiers, DeclaratorContext declarator) {
    return of(specifiers, declarator.indirection(), declarator.bound());
  }

  Declared of(ParameterContext parameter) {
    return of(parameter.type().specifiers(), parameter.type().indirection(), parameter.bound());
  }

  Declared of(TypeContext type) {
    return of(type.specifiers(), type.indirection(), List.of());
  }

  Optional<Declared> resultOf(Entity.Procedure procedure) {
    return procedure.result().tree().map(tree -> of(tree.type()));
  }

  private Declared of(
      SpecifiersContext specifiers,
      List<IndirectionContext> indirections,
      List<BoundContext> bounds) {
    Sort sort = site.pass.deeper(specifiers, () -> base(specifiers));
    site.pass.budget.charge(Cost.COPY, indirections.size() + bounds.size());
    long pointers = indirections.stream().filter(each -> Trees.first(each).is("*")).count();
    boolean isText =
        pointers == 1 && specifiers.fundamental().stream().anyMatch(w -> Trees.first(w).is("char"));
    if (pointers > 0 && sort != Plain.AUTO) {
      sort = isText ? Plain.STRING : Plain.OPAQUE;
    }
    site.pass.budget.require(Limit.NESTING, bounds.size());
    Optional<ExpressionContext> length = Optional.empty();
    for (BoundContext bound : bounds) {
      boolean isSized = bound.expression() != null;
      sort = isSized && !bound.equals(bounds.get(0)) ? Plain.OPAQUE : new Sort.ListOf(sort);
      length = length.or(() -> Optional.ofNullable(bound.expression()));
    }
    NameContext name = specifiers.name();
    boolean isArray =
        name != null && Trees.word(name).equals("array") && arguments(name).size() == 2;
    boolean isReference =
        pointers < indirections.size()
            || (name != null
                && sort == Plain.OPAQUE
                && site.lookup().types(name).stream()
                    .anyMatch(type -> type instanceof Entity.Alias alias && alias.isReference()));
    return new Declared(
        sort,
        name == null ? "" : Trees.word(name),
        Trees.has(specifiers.qualifier(), "const", "constexpr"),
        Trees.has(specifiers.qualifier(), "static"),
        isReference
            || pointers > 0
            || !bounds.isEmpty()
            || (name != null && Trees.word(name).equals("MutableArrayRef")),
        isReference,
        isArray
            ? Integers.literal(arguments(name).get(1).getText())
                .or(() -> Optional.of(Term.of("", Int.INT)))
            : length.map(tree -> site.expressions().as(Int.SIZE, tree)));
  }

  Sort base(SpecifiersContext specifiers) {
    if (specifiers.structure() != null) {
      return declare(specifiers.structure());
    }
    return specifiers.name() != null
        ? named(specifiers.name())
        : fundamental(specifiers.fundamental());
  }

  /**
   * A plain {@code char} and a {@code long} differ between hosts; these are the usual 64-bit ones.
   */
  static Sort fundamental(List<FundamentalContext> trees) {
    Set<String> words = trees.stream().map(FundamentalContext::getText).collect(toSet());
    if (words.contains("auto") || words.contains("void") || words.contains("bool")) {
      return words.contains("auto") ? Plain.AUTO : words.contains("void") ? Plain.VOID : Plain.BIT;
    }
    int bits =
        words.contains("char")
            ? 8
            : words.contains("short") ? 16 : words.contains("long") ? 64 : 32;
    return new Int(bits, !words.contains("unsigned"), true);
  }

  Sort named(NameContext name) {
    String word = Trees.word(name);
    List<Sort> arguments =
        arguments(name).stream()
            .filter(argument -> argument.type() != null)
            .map(argument -> of(argument.type()).sort())
            .toList();
    Variable local = site.names.get(localKey(word));
    if (local != null && name.getText().equals(word)) {
      return local.term().sort();
    } else if (NAMED.containsKey(word)) {
      return NAMED.get(word);
    } else if (LISTS.contains(word)) {
      return new Sort.ListOf(arguments.isEmpty() ? Plain.AUTO : arguments.get(0));
    } else if (word.equals("pair")) {
      return ifSmall(pair(arguments.size() == 2 ? arguments : List.of(Plain.AUTO, Plain.AUTO)));
    }
    List<Entity> found = site.lookup().types(name);
    if (found.size() == 1 && found.get(0) instanceof Entity.Enumeration enumeration) {
      return new Enumerators(site).type(enumeration);
    }
    return found.size() == 1 && found.get(0) instanceof Entity.Structure struct
        ? row(struct)
        : Plain.OPAQUE;
  }

  /** Inside its own definition, a struct is opaque. */
  private Sort row(Entity.Structure struct) {
    Sort sort = site.pass.structs.putIfAbsent(struct.name(), Plain.OPAQUE);
    if (sort == null) {
      sort =
          struct
              .definition()
              .tree()
              .map(tree -> tree.type().specifiers().structure())
              .map(Site.outside(site.pass, struct).types()::row)
              .orElse(Plain.OPAQUE);
      site.pass.structs.put(struct.name(), sort);
    }
    return sort;
  }

  static Sort.Row pair(List<Sort> members) {
    return new Sort.Row(List.of("first", "second"), members);
  }

  private static List<TemplateArgumentContext> arguments(NameContext name) {
    return name.part(name.part().size() - 1).templateArgument();
  }

  private Sort declare(StructureContext struct) {
    Sort row = row(struct);
    if (struct.ID() != null) {
      site.names.put(
          localKey(struct.ID().getText()),
          Variable.alias(Trees.token(struct.ID()), Term.of("", row), true));
    }
    return row;
  }

  /** A local type is kept among the local names, under one that no variable has. */
  static String localKey(String name) {
    return "type " + name;
  }

  private Sort row(StructureContext struct) {
    List<String> names = new ArrayList<>();
    List<Sort> members = new ArrayList<>();
    for (DeclarationContext declaration : struct.declaration()) {
      for (VariableContext member : declaration.variable()) {
        DeclaratorContext declarator = member.declarator();
        boolean isMethod = Trees.last(member).is(")") && member.expression() == null;
        if (isMethod || Trees.has(declaration.specifiers().qualifier(), "static")) {
          continue;
        }
        names.add(declarator.word.getText());
        // A struct may point to its own kind, and only a pointer to text is of any use here.
        boolean isPointer =
            !declarator.indirection().isEmpty() && declaration.specifiers().name() != null;
        members.add(isPointer ? Plain.OPAQUE : of(declaration.specifiers(), declarator).sort());
      }
    }
    return ifSmall(new Sort.Row(names, members));
  }

  /** Structs of structs can double at each level. No table has rows of that size. */
  private static Sort ifSmall(Sort.Row row) {
    return row.parts() <= MOST_PARTS ? row : Plain.OPAQUE;
  }
}
