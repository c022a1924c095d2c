package dev.lowergen.importer.cpp;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.eval.names.LlvmNames;
import dev.lowergen.grammar.CppParser.MemberContext;
import dev.lowergen.grammar.CppParser.NameContext;
import dev.lowergen.importer.cpp.Need.Symbol;
import dev.lowergen.importer.cpp.Sort.Int;
import dev.lowergen.importer.cpp.Sort.Plain;
import dev.lowergen.runtime.ISD;
import dev.lowergen.syntax.SpecParser;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds what a name means: a local, a data member, LLVM's constant, or one of the backend's. */
record Names(Site site) {
  private static final Set<String> LLVM_NAMESPACES = Set.of("ISD", "MVT", "RTLIB");
  private static final Map<String, Term> LIMITS =
      Map.of(
          "UINT_MAX", Term.number(Int.UNSIGNED.most(), Int.UNSIGNED),
          "INT_MAX", Term.number(Int.INT.most(), Int.INT));

  Term term(NameContext name) {
    Span span = Trees.span(name);
    String word = Trees.word(name);
    Optional<Variable> variable = variable(name);
    if (name.getText().endsWith(">") && !isWritingMethod(word)) {
      // It may be a comparison and a shift, as in n < 8 >> 1.
      return Term.problem(span, "cannot translate what looks like a template", List.of());
    } else if (variable.isPresent()) {
      Variable.Lambda lambda = variable.get().lambda();
      return lambda == null ? variable.get().term() : new Lambdas(site).escape(lambda, span);
    } else if (Vocabulary.TABLES.contains(word)
        || Vocabulary.isRule(word)
        || isWritingMethod(word)) {
      String message = "'" + word + "' is used in a way that might change the tables";
      site.refuseAlways(span, message);
      return Term.problem(span, message, List.of());
    }
    List<Entity> own = declarations(name);
    if (own.isEmpty()) {
      return llvmConstant(name, span)
          .or(() -> new Enumerators(site).term(site.lookup().values(name)))
          .orElseGet(() -> unknown(name, span));
    } else if (own.size() > 1 || own.get(0) instanceof Entity.Alias) {
      return Term.problem(span, "cannot tell which '" + name.getText() + "' this is", List.of());
    }
    return new Enumerators(site).term(own).orElseGet(() -> unknown(name, span));
  }

  /** What a name means among the backend's declarations, unless one of LLVM's hides them. */
  private List<Entity> declarations(NameContext name) {
    List<String> qualifiers = Trees.qualifiers(name);
    if (!qualifiers.isEmpty() && LLVM_NAMESPACES.contains(qualifiers.get(0))) {
      return List.of();
    }
    List<Entity> found = site.lookup().values(name);
    boolean isLlvms =
        found.stream()
            .flatMap(entity -> entity.scope().stream())
            .anyMatch(scope -> Hierarchy.isLlvmBase(scope) || scope.equals("ISD"));
    boolean isInherited =
        name.part().size() == 1
            && name.global == null
            && Vocabulary.constant("TargetLowering", Trees.word(name)).isPresent()
            && site.pass.hierarchy.isLowering(site.enclosing.owner())
            && found.stream().noneMatch(this::isMember);
    return isLlvms || isInherited ? List.of() : found;
  }

  private boolean isMember(Entity entity) {
    List<String> lineage = site.pass.hierarchy.lineage(site.enclosing.owner());
    return entity.scope().stream().anyMatch(lineage::contains);
  }

  private boolean isWritingMethod(String word) {
    return site.pass.hierarchy.methods(site.enclosing.owner(), word).stream()
        .anyMatch(method -> !method.marks().contains("const"));
  }

  private Term unknown(NameContext name, Span span) {
    Term problem =
        Term.problem(
            span,
            "'" + name.getText() + "' has no value in the files given; is an -I missing?",
            List.of());
    List<String> path =
        Stream.concat(Trees.qualifiers(name).stream(), Stream.of(Trees.word(name))).toList();
    return path.size() == 1
        ? LIMITS.getOrDefault(path.get(0), problem)
        : problem.as(new Sort.Constant(path));
  }

  private Optional<Term> llvmConstant(NameContext name, Span span) {
    String word = Trees.word(name);
    String namespace = Trees.qualifiers(name).stream().findFirst().orElse("");
    if (!LLVM_NAMESPACES.contains(namespace)) {
      boolean isLlvms =
          namespace.isEmpty()
              || namespace.startsWith("Legalize")
              || namespace.contains("Lowering")
              || namespace.equals("BooleanContent");
      return Vocabulary.constant("TargetLowering", word)
          .filter(constant -> isLlvms)
          .or(
              () ->
                  namespace.isEmpty() && site.pass.program.opens("ISD")
                      ? Vocabulary.constant("ISD", word)
                      : Optional.empty());
    }
    Optional<Term> renamed =
        Vocabulary.renamed(word).flatMap(now -> Vocabulary.constant(namespace, now));
    if (renamed.isPresent()) {
      String message = word + " is " + renamed.get().text() + " in LLVM 19, whose defaults apply";
      return Optional.of(site.pass.warn(renamed.get(), Code.OLD_FORM, span, message));
    }
    return Vocabulary.constant(namespace, word)
        .or(() -> Optional.of(lacking(namespace, word, span)));
  }

  /** A spec can declare an opcode that LLVM 19 lacks. A library call that it lacks has no cell. */
  private Term lacking(String namespace, String word, Span span) {
    if (namespace.equals("RTLIB") && Vocabulary.looksLikeMacro(word)) {
      Term nothing = Term.of("[] /* RTLIB::" + word + " */", Plain.LIBCALL);
      return site.pass.warn(
          nothing,
          Code.OLD_FORM,
          span,
          "LLVM 19 never calls RTLIB::" + word + ", so its name is left out");
    }
    boolean isBound = word.startsWith("FIRST_") || word.startsWith("LAST_");
    boolean clashes =
        LlvmNames.isReserved(word)
            || Stream.of(ISD.values()).anyMatch(op -> op.name().equalsIgnoreCase(word));
    if (!namespace.equals("ISD") || isBound || clashes || !SpecParser.isName(word)) {
      return Term.problem(span, "LLVM 19 has no " + namespace + "::" + word, List.of());
    }
    Symbol symbol = site.pass.opcodes.computeIfAbsent(word, key -> new Symbol(key, null));
    site.pass.warnings.putIfAbsent(
        symbol,
        new Diagnostic(
            Code.NEW_OPCODE,
            span,
            "LLVM 19 has no ISD::"
                + word
                + ", so the spec declares it, Legal where no rule says otherwise"));
    return Term.of(word, Plain.OPCODE).needing(List.of(symbol));
  }

  Optional<Variable> variable(NameContext name) {
    String word = Trees.word(name);
    boolean isBare = name.getText().equals(word) && !(name.getParent() instanceof MemberContext);
    if (isBare && site.names.containsKey(word)) {
      return Optional.of(site.names.get(word));
    }
    List<Entity> found = declarations(name);
    List<Entity.Variable> variables = NameLookup.allOf(Entity.Variable.class, found);
    if (found.isEmpty()) {
      // It may be a member that the class is not seen to declare, and that has been assigned.
      return name.getText().equals(word) ? member(site.enclosing.owner(), word) : Optional.empty();
    }
    return variables.stream()
        .filter(this::isMember)
        .flatMap(each -> Stream.ofNullable(site.pass.globals.get(memberKey(each.owner(), word))))
        .findFirst()
        .or(() -> new Globals(site).find(variables));
  }

  /** The key of a data member among the globals. One of an unknown class has no owner. */
  static List<String> memberKey(String owner, String word) {
    return List.of(owner, "::", word);
  }

  Optional<Variable> member(String from, String word) {
    for (String owner : site.pass.hierarchy.lineage(from)) {
      Optional<Variable> found =
          Optional.ofNullable(site.pass.globals.get(memberKey(owner, word)))
              .or(
                  () ->
                      new Globals(site)
                          .find(site.pass.program.members(owner, word, Entity.Variable.class)));
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.ofNullable(site.pass.globals.get(memberKey("", word)));
  }
}
