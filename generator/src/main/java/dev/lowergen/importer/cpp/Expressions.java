package dev.lowergen.importer.cpp;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.AssignmentContext;
import dev.lowergen.grammar.CppParser.BinaryContext;
import dev.lowergen.grammar.CppParser.CallContext;
import dev.lowergen.grammar.CppParser.CastContext;
import dev.lowergen.grammar.CppParser.ChoiceContext;
import dev.lowergen.grammar.CppParser.ConstructionContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.IndexContext;
import dev.lowergen.grammar.CppParser.LambdaContext;
import dev.lowergen.grammar.CppParser.ListContext;
import dev.lowergen.grammar.CppParser.LiteralContext;
import dev.lowergen.grammar.CppParser.MemberContext;
import dev.lowergen.grammar.CppParser.NameContext;
import dev.lowergen.grammar.CppParser.ParenthesizedContext;
import dev.lowergen.grammar.CppParser.StepContext;
import dev.lowergen.grammar.CppParser.ThisContext;
import dev.lowergen.grammar.CppParser.UnaryContext;
import dev.lowergen.importer.cpp.Sort.Int;
import dev.lowergen.importer.cpp.Sort.Plain;
import java.util.List;
import java.util.Optional;
import org.antlr.v4.runtime.tree.ParseTree;

/**
 * Translates expressions. Every part of one is visited, even where the whole cannot be translated,
 * so that whatever it might change is marked among the site's steps.
 */
record Expressions(Site site) {
  Term as(Sort wanted, ExpressionContext tree) {
    return site.conversions().to(wanted, term(tree, wanted), Trees.span(tree));
  }

  Term term(ExpressionContext tree) {
    return term(tree, Plain.AUTO);
  }

  /** The hint serves only what has no sort of its own: braces, and a choice between queries. */
  Term term(ExpressionContext tree, Sort hint) {
    return site.pass.deeper(tree, () -> site.pass.pay(translate(tree, hint, Trees.span(tree))));
  }

  List<Term> terms(List<ExpressionContext> trees) {
    return trees.stream().map(this::term).toList();
  }

  /** Drops a value. It matters all the same if it calls a helper that changes something. */
  void discard(Term term, Span span) {
    site.steps.add(new Step.Evaluate(Term.failure(span, "cannot translate a call here", term)));
  }

  private Term translate(ExpressionContext tree, Sort hint, Span span) {
    Optional<NameContext> name = Trees.name(tree);
    if (name.isPresent()) {
      return new Names(site).term(name.get());
    } else if (tree instanceof LiteralContext literal) {
      return literal(literal, span);
    } else if (tree instanceof ParenthesizedContext && !Trees.bare(tree).equals(tree)) {
      return term(Trees.bare(tree), hint);
    } else if (tree instanceof ListContext list) {
      return new Lists(site).braces(Trees.all(list.braces().expressions()), hint, span);
    } else if (tree instanceof ConstructionContext made) {
      return construction(made, span);
    } else if (tree instanceof CastContext cast) {
      if (cast.type() != null && opensTables(site.types().of(cast.type()))) {
        site.refuseAlways(span, "after this cast, any call might change the tables");
      }
      Sort sort =
          cast.type() != null
              ? site.types().of(cast.type()).sort()
              : Types.fundamental(List.of(cast.fundamental()));
      return cast(sort, cast.expression());
    } else if (tree instanceof CallContext call) {
      return new Calls(site, call, false).translate();
    } else if (tree instanceof IndexContext index) {
      return new Lists(site).index(term(index.expression(0)), term(index.expression(1)), span);
    } else if (tree instanceof MemberContext member) {
      return member(term(member.expression()), Trees.word(member.name()), span);
    } else if (tree instanceof UnaryContext unary) {
      return new Operators(site).unary(unary);
    } else if (tree instanceof BinaryContext binary) {
      return new Operators(site).binary(binary);
    } else if (tree instanceof ChoiceContext choice) {
      return new Operators(site).choice(choice, hint);
    } else if (tree instanceof LambdaContext lambda) {
      Lambdas lambdas = new Lambdas(site);
      return lambdas.escape(lambdas.declare("lambda", lambda), span);
    }
    return untranslatable(tree, span);
  }

  private static boolean opensTables(Types.Declared type) {
    return type.name().contains("Lowering") && type.isIndirect() && !type.isConst();
  }

  private Term untranslatable(ExpressionContext tree, Span span) {
    List<ExpressionContext> parts = Trees.find(tree, ExpressionContext.class);
    if (tree instanceof ThisContext) {
      site.refuse(span, "'this' is passed on, to code that might change the tables");
    } else if (tree instanceof StepContext || tree instanceof AssignmentContext) {
      new Assignments(site).mayChange(parts.get(0));
      return Term.problem(
          span, "cannot translate an assignment inside an expression", terms(parts));
    }
    return Term.problem(span, "cannot translate this expression", terms(parts));
  }

  private Term literal(LiteralContext tree, Span span) {
    String text = tree.getText();
    if (tree.UNKNOWN_MACRO() != null) {
      Sort sort = text.startsWith(MacroConditions.DEFINED) ? Plain.BIT : Int.LONG;
      return new Queries(site.pass).declare(List.of(text), sort, Optional.empty());
    } else if (text.equals("true") || text.equals("false")) {
      return Term.number(text.equals("true") ? 1 : 0, Plain.BIT).spelled(text);
    } else if (text.equals("nullptr")) {
      return Term.of("none", Plain.NULL);
    } else if (tree.NUMBER() != null) {
      return Integers.literal(text)
          .orElseGet(() -> Term.problem(span, "this is no integer of 63 bits", List.of()));
    }
    StringBuilder value = new StringBuilder();
    for (ParseTree part : tree.children) {
      String quoted = part.getText();
      Optional<String> content = unescape(quoted.substring(1, quoted.length() - 1));
      if (content.isEmpty() || quoted.indexOf('\0') >= 0) {
        return Term.problem(span, "cannot translate this escape", List.of());
      }
      value.append(content.get());
    }
    return Term.string(value.toString())
        .as(tree.CHARACTER() != null ? Plain.CHARACTER : Plain.STRING);
  }

  /** Of the escapes, those that a symbol's name has any use for. */
  private static Optional<String> unescape(String content) {
    StringBuilder value = new StringBuilder();
    for (int i = 0; i < content.length(); i++) {
      char next = content.charAt(i);
      if (next != '\\') {
        value.append(next);
      } else if ("\\\"'".indexOf(content.charAt(++i)) >= 0) {
        value.append(content.charAt(i));
      } else {
        int code = 0;
        int start = i;
        for (;
            i < Math.min(start + 3, content.length()) && Character.digit(content.charAt(i), 8) >= 0;
            i++) {
          code = 8 * code + Character.digit(content.charAt(i), 8);
        }
        if (code == 0 || code > 0x7F || code == '\r') {
          return Optional.empty();
        }
        value.append((char) code);
        i--;
      }
    }
    return Optional.of(value.toString());
  }

  private Term construction(ConstructionContext tree, Span span) {
    Sort sort = site.types().named(tree.name());
    List<ExpressionContext> items = Trees.all(tree.braces().expressions());
    if (sort == Plain.OPAQUE) {
      items.forEach(new Assignments(site)::mayChange);
      return Term.problem(span, "this type is not known", terms(items));
    }
    return site.conversions().keep(sort, new Lists(site).braces(items, sort, span), span);
  }

  Term cast(Sort sort, ExpressionContext operand) {
    Term term = term(operand, sort);
    boolean isBound = term.sort() instanceof Sort.End && sort.equals(Int.UNSIGNED);
    return isBound
        ? term
        : site.conversions()
            .keep(sort == Plain.VOID ? Plain.OPAQUE : sort, term, Trees.span(operand));
  }

  private Term member(Term object, String word, Span span) {
    if (word.equals("SimpleTy")) {
      return site.conversions().to(Plain.SIMPLE_TYPE, object, span);
    } else if (object.sort() instanceof Sort.Query query) {
      return new Queries(site.pass).ask(query, word, List.of(), span);
    }
    return Lists.member(
        object, object.sort() instanceof Sort.Row row ? row.names().indexOf(word) : -1, span);
  }
}
