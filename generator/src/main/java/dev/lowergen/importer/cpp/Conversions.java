package dev.lowergen.importer.cpp;

import static java.util.stream.Collectors.toCollection;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.importer.cpp.Need.Symbol;
import dev.lowergen.importer.cpp.Sort.Int;
import dev.lowergen.importer.cpp.Sort.Plain;
import dev.lowergen.importer.cpp.Term.Level;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * C++'s implicit conversions, written out. An opcode that C++ keeps in an {@code unsigned} stays an
 * opcode here, and becomes a number only for arithmetic.
 */
record Conversions(Pass pass) {
  Term to(Sort wanted, Term term, Span span) {
    Sort sort = term.sort();
    if (sort.equals(wanted) || sort == Plain.OPAQUE) {
      return term;
    } else if (sort instanceof Sort.Query || sort instanceof Sort.Constant) {
      Term field = new Queries(pass).field(term, wanted, span);
      return to(wanted, field, span);
    } else if (wanted == Plain.BIT) {
      return truth(term, span);
    } else if (wanted instanceof Int type) {
      Term number = number(term, span);
      return number.sort() instanceof Int ? Integers.convert(number, type) : number;
    } else if ((wanted == Plain.ANY_TYPE && sort == Plain.SIMPLE_TYPE)
        || (wanted == Plain.SIMPLE_TYPE && sort == Plain.ANY_TYPE)
        || (wanted == Plain.STRING && sort == Plain.NULL)) {
      return term.as(wanted);
    } else if (wanted.isEnumeration() && (sort instanceof Int || sort instanceof Sort.End)) {
      return enumerator((Plain) wanted, term, span);
    } else if (wanted instanceof Sort.ListOf list && sort instanceof Sort.ListOf given) {
      Term item = to(list.element(), Term.of("item", given.element()), span);
      return item.text().equals("item") || term.text().equals("[]")
          ? term.as(wanted)
          : Term.of("!foreach(item, " + term.text() + ", " + item.text() + ")", wanted, term, item);
    } else if (wanted instanceof Sort.ListOf list) {
      return Term.list(wanted, List.of(to(list.element(), term, span)));
    }
    return Term.problem(
        span, "cannot take this as " + wanted.spelling().orElse("a value"), List.of(term));
  }

  private static Term enumerator(Plain wanted, Term number, Span span) {
    if (number.sort().equals(new Sort.End(wanted)) && wanted != Plain.OPCODE) {
      return Term.of("none", wanted);
    } else if (number.isConstant() && number.least() > wanted.last()) {
      return Term.problem(
          span, "this is no " + wanted.spelling().orElseThrow() + " of LLVM's", List.of());
    }
    return Term.call("!cast<" + wanted.spelling().orElseThrow() + ">", wanted, List.of(number));
  }

  /** An integer of whatever type C++ would give it, or an opaque term. */
  Term number(Term term, Span span) {
    Sort sort = term.sort();
    if (sort instanceof Int || sort == Plain.OPAQUE) {
      return term;
    } else if (sort instanceof Sort.Query || sort instanceof Sort.Constant) {
      return number(new Queries(pass).field(term, Int.INT, span), span);
    } else if (sort instanceof Sort.SizeOf) {
      return term.as(Int.TYPE_SIZE);
    } else if (sort == Plain.BIT || sort instanceof Sort.End) {
      return term.as(sort == Plain.BIT ? Int.INT : Int.ENUMERATOR);
    } else if (sort.isEnumeration()) {
      // C++ may hold it in an unsigned. A variable that does is a number from the next pass on.
      for (Need need : term.needs()) {
        if (need instanceof Symbol variable
            && variable.declared != null
            && variable.name.equals(term.text())) {
          pass.facts.counted.add(variable.declared);
        }
      }
      return Term.call("!cast<int>", Int.ENUMERATOR, List.of(term))
          .between(term.least(), term.most());
    }
    return Term.problem(span, "cannot take this as a number", List.of(term));
  }

  private Term truth(Term term, Span span) {
    if (term.sort() == Plain.STRING) {
      return Term.infix(term, "!=", Term.of("none", Plain.NULL), Level.EQUALITY, Plain.BIT);
    }
    Term number = number(term, span);
    return number.sort() == Plain.OPAQUE
        ? number
        : Term.infix(number, "!=", Term.number(0, Int.INT), Level.EQUALITY, Plain.BIT);
  }

  /**
   * The value that a variable of a declared sort starts with, in the sort that it is best kept in.
   */
  Term keep(Sort declared, Term term, Span span) {
    if (declared == Plain.AUTO) {
      return term.sort() instanceof Sort.SizeOf || term.sort() instanceof Sort.End
          ? number(term, span)
          : term;
    } else if (declared == Plain.OPAQUE) {
      Sort sort = term.sort();
      boolean isKnown =
          sort instanceof Sort.Query
              || sort == Plain.NULL
              || sort == Plain.OPAQUE
              || sort.isEnumeration();
      return isKnown ? term : Term.problem(span, "the type of this is not known", List.of(term));
    }
    return holds(declared, term.sort()) ? term : to(declared, term, span);
  }

  private static boolean holds(Sort declared, Sort actual) {
    if (declared instanceof Sort.ListOf list && actual instanceof Sort.ListOf items) {
      return list.element() == Plain.AUTO || holds(list.element(), items.element());
    } else if (declared instanceof Sort.Row row && actual instanceof Sort.Row built) {
      return row.names().equals(built.names());
    }
    return declared instanceof Int type
        && actual.isEnumeration()
        && ((Plain) actual).last() <= type.most();
  }

  /** Brings the items of a list, or the arms of a choice, to one sort. */
  List<Term> unify(List<Term> terms, Span span) {
    Set<Sort> sorts =
        terms.stream()
            .map(Term::sort)
            .filter(sort -> !(sort instanceof Sort.Query || sort == Plain.OPAQUE))
            .map(sort -> sort instanceof Sort.End end ? end.of() : sort)
            .collect(toCollection(LinkedHashSet::new));
    Optional<Sort> wanted =
        sorts.size() == 1 && sorts.iterator().next().isValue()
            ? sorts.stream().findFirst()
            : Stream.<Sort>of(Plain.ANY_TYPE, Plain.STRING).filter(sorts::contains).findFirst();
    if (wanted.isPresent()) {
      return terms.stream().map(term -> to(wanted.get(), term, span)).toList();
    } else if (sorts.isEmpty()) {
      return terms.stream()
          .map(t -> Term.failure(span, "cannot tell the type of this", t))
          .toList();
    }
    List<Term> numbers = terms.stream().map(term -> number(term, span)).toList();
    if (numbers.stream().allMatch(number -> number.sort().equals(Int.TYPE_SIZE))) {
      return numbers;
    }
    return numbers.stream()
        .filter(number -> number.sort() instanceof Int)
        .reduce((a, b) -> a.as(Integers.common(a, b)))
        .map(widest -> numbers.stream().map(number -> to(widest.sort(), number, span)).toList())
        .orElse(numbers);
  }
}
