package dev.lowergen.prove.smt;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The question whether a term of one bit can be set, in SMT-LIB's text. Equal questions of two
 * pools have one text.
 */
final class SmtQuery {
  private static final Pattern VALUE = Pattern.compile("\\((t\\d+)\\s+#([xb])(\\p{XDigit}+)\\)");

  private final StringBuilder text = new StringBuilder("(set-option :produce-models true)\n");
  private final Map<String, SmtTerm> variables = new LinkedHashMap<>();
  private final Map<SmtTerm, Integer> numbers = new HashMap<>();
  private final Set<String> functions = new HashSet<>();

  SmtQuery(SmtTerm condition) {
    List<SmtTerm> terms = TermPool.below(condition);
    boolean hasFloats = terms.stream().anyMatch(term -> term.parts.operator().isBeyondBitVectors());
    boolean hasFunctions = terms.stream().anyMatch(term -> term.is(SmtOperator.UNKNOWN_FUNCTION));
    text.append("(set-logic ")
        .append(hasFunctions ? "ALL" : hasFloats ? "QF_BVFP" : "QF_BV")
        .append(")\n");
    terms.forEach(this::define);
    text.append("(assert (= ").append(name(condition)).append(" #b1))\n(check-sat)\n");
  }

  /** The commands up to the question itself. */
  String problem() {
    return text.toString();
  }

  /** The command that asks for the variables, once the answer is that the bit can be set. */
  String modelRequest() {
    return variables.isEmpty()
        ? ""
        : "(get-value (" + String.join(" ", variables.keySet()) + "))\n";
  }

  Map<SmtTerm, BigInteger> readModel(String reply) {
    Map<SmtTerm, BigInteger> model = new HashMap<>();
    VALUE
        .matcher(reply)
        .results()
        .forEach(
            value ->
                model.put(
                    requireNonNull(variables.get(value.group(1))),
                    new BigInteger(value.group(3), value.group(2).equals("x") ? 16 : 2)));
    return model;
  }

  private void define(SmtTerm term) {
    String name = name(term);
    if (term.is(SmtOperator.VARIABLE) || term.is(SmtOperator.FLOAT_PATTERN)) {
      text.append("(declare-const " + name + " " + sort(term) + ")\n");
    }
    if (term.is(SmtOperator.VARIABLE)) {
      variables.put(name, term);
    } else if (term.is(SmtOperator.FLOAT_PATTERN)) {
      text.append(
          "(assert (= ((_ to_fp "
              + term.position()
              + " "
              + (term.width() - term.position())
              + ") "
              + name
              + ") "
              + body(term)
              + "))\n");
    } else if (!term.is(SmtOperator.CONSTANT)) {
      if (term.is(SmtOperator.UNKNOWN_FUNCTION) && functions.add(term.parts.text())) {
        String sorts = term.parts.operands().stream().map(SmtQuery::sort).collect(joining(" "));
        text.append("(declare-fun " + term.parts.text() + " (" + sorts + ") " + sort(term) + ")\n");
      }
      text.append("(define-fun " + name + " () " + sort(term) + " " + body(term) + ")\n");
    }
  }

  private String body(SmtTerm term) {
    List<String> operands = term.parts.operands().stream().map(this::name).toList();
    String format =
        switch (term.parts.operator()) {
          case EXTRACT ->
              "((_ extract "
                  + (term.position() + term.width() - 1)
                  + " "
                  + term.position()
                  + ") %s)";
          case SIGN_EXTEND ->
              "((_ sign_extend " + (term.width() - term.operand(0).width()) + ") %s)";
          case FROM_THEORY, FLOAT_PATTERN -> term.parts.text();
          case UNKNOWN_FUNCTION -> "(" + term.parts.text() + " %s".repeat(operands.size()) + ")";
          default -> term.parts.operator().format;
        };
    return format.formatted(operands.toArray());
  }

  private String name(SmtTerm term) {
    return term.value()
        .map(bits -> "(_ bv" + bits + " " + term.width() + ")")
        .orElseGet(() -> "t" + numbers.computeIfAbsent(term, first -> numbers.size()));
  }

  private static String sort(SmtTerm term) {
    return "(_ BitVec " + term.width() + ")";
  }
}
