package dev.lowergen.importer.cpp.translate.expressions;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.LiteralContext;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.ExprKind.CppInt;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.preprocess.MacroConditions;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import dev.lowergen.importer.cpp.translate.scope.IntegerOperations;
import dev.lowergen.importer.cpp.translate.scope.QueryFields;
import java.util.List;
import java.util.Optional;
import org.antlr.v4.runtime.tree.ParseTree;

/** Translates numbers, strings and the like, and the unknown macros in an {@code #if}. */
record LiteralExpressions(CppScope scope) {
  SpecExpr translate(LiteralContext tree, Span span) {
    String text = tree.getText();
    if (tree.UNKNOWN_MACRO() != null) {
      ExprKind kind = text.startsWith(MacroConditions.DEFINED) ? Plain.BIT : CppInt.LONG;
      return new QueryFields(scope.pass).declare(List.of(text), kind, Optional.empty());
    } else if (text.equals("true") || text.equals("false")) {
      return SpecExpr.number(text.equals("true") ? 1 : 0, Plain.BIT).withText(text);
    } else if (text.equals("nullptr")) {
      return SpecExpr.of("none", Plain.NULL);
    } else if (tree.NUMBER() != null) {
      return IntegerOperations.literal(text)
          .orElseGet(() -> SpecExpr.problem(span, "this is no integer of 63 bits"));
    }
    StringBuilder value = new StringBuilder();
    for (ParseTree part : tree.children) {
      String quoted = part.getText();
      Optional<String> content = unescape(quoted.substring(1, quoted.length() - 1));
      if (content.isEmpty() || quoted.indexOf('\0') >= 0) {
        return SpecExpr.problem(span, "cannot translate this escape");
      }
      value.append(content.get());
    }
    return SpecExpr.string(value.toString())
        .as(tree.CHARACTER() != null ? Plain.CHARACTER : Plain.STRING);
  }

  /** Nothing, if there is an escape other than a quote, a backslash, or ASCII in octal. */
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
}
