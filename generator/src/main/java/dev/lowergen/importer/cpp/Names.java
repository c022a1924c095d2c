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
import java.util.stream.Stream;

/** Finds what a name means: a local, a data member, LLVM's constant, or one of the backend's. */
record Names(Site site) {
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
    return llvmConstant(name, span)
        .or(() -> new Enumerators(site).term(name))
        .orElseGet(() -> unknown(name, span));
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
    if (!List.of("ISD", "MVT", "RTLIB").contains(namespace)) {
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
    List<String> qualifiers = Trees.qualifiers(name);
    String from =
        qualifiers.isEmpty() ? site.enclosing.owner() : qualifiers.get(qualifiers.size() - 1);
    if (qualifiers.isEmpty()
        || site.pass.hierarchy.lineage(site.enclosing.owner()).contains(from)) {
      Optional<Variable> member = member(from, word);
      if (member.isPresent()) {
        return member;
      }
    }
    boolean isLlvms =
        !qualifiers.isEmpty() && List.of("ISD", "MVT", "RTLIB").contains(qualifiers.get(0));
    return isLlvms
        ? Optional.empty()
        : new Globals(site)
            .find(site.pass.program.visible(name, site.enclosing.scope(), Entity.Variable.class));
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
