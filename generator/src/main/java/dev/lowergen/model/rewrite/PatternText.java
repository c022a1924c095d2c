package dev.lowergen.model.rewrite;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Attribute;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Writes typed patterns much as a spec does. */
public final class PatternText {
  private static final int LONGEST_SUMMARY = 1_000;

  private final boolean isSource;
  private final Set<String> seen = new HashSet<>();

  private PatternText(boolean isSource) {
    this.isSource = isSource;
  }

  static String of(RewriteRule rule) {
    return source(rule) + " -> " + results(rule);
  }

  /** What a rule matches, with its condition. */
  public static String source(RewriteRule rule) {
    return of(rule.source()) + (rule.condition().isAlways() ? "" : " if " + rule.condition());
  }

  /** A pattern, with the types of its variables. */
  public static String of(Pattern root) {
    String text = new PatternText(true).write(root);
    boolean showsType =
        root.type() == MVT.Other
            || root.parts()
                .anyMatch(
                    part -> part instanceof Pattern.Variable && part.type().equals(root.type()));
    return showsType ? text : "(" + root.type() + " " + text + ")";
  }

  /** Like {@link #source}, but cut short for a message. */
  public static String summary(RewriteRule rule) {
    String text = source(rule);
    return text.length() <= LONGEST_SUMMARY ? text : text.substring(0, LONGEST_SUMMARY) + "...";
  }

  /** What a rule makes. */
  public static String results(RewriteRule rule) {
    List<String> all = rule.results().stream().map(new PatternText(false)::write).toList();
    return all.size() == 1 ? all.get(0) : all.toString();
  }

  private String write(Pattern pattern) {
    if (pattern instanceof Pattern.Variable variable) {
      String restriction =
          variable.restriction().equals(Restriction.NONE)
              ? variable.type().toString()
              : variable.restriction().toString();
      return (isSource && seen.add(variable.name()) ? restriction + ":$" : "$") + variable.name();
    } else if (pattern instanceof Pattern.Constant constant) {
      return constant.value().toString();
    }
    List<String> operands = new ArrayList<>(pattern.operands().stream().map(this::write).toList());
    if (!(pattern instanceof Pattern.Node node)) {
      return node(((Pattern.Helper) pattern).method().name(), operands);
    }
    String operator =
        node.opcode() instanceof ISD ? lowerCase(node.opcode().name()) : node.opcode().name();
    if (node.attribute() instanceof Attribute.Condition condition) {
      if (node.opcode() == ISD.SETCC) {
        operator = lowerCase(condition.code());
      } else {
        operands.add(lowerCase(condition.code()));
      }
    } else if (node.attribute() instanceof Attribute.InnerType inner) {
      operands.add(inner.type().toString());
    } else if (node.attribute() instanceof Attribute.Access access) {
      if (access.extension() != LoadExtType.NON_EXTLOAD && operator.endsWith("load")) {
        operator = operator.replace("load", lowerCase(access.extension()));
      }
      operands.add(access.memoryType().toString());
    }
    return node(operator, operands)
        + (node.result() == 0 ? "" : "[" + node.result() + "]")
        + node.name().map(name -> ":$" + name).orElse("");
  }

  private static String node(String operator, List<String> operands) {
    return "(" + operator + (operands.isEmpty() ? "" : " " + String.join(", ", operands)) + ")";
  }

  private static String lowerCase(Object name) {
    return name.toString().toLowerCase(Locale.ROOT);
  }
}
