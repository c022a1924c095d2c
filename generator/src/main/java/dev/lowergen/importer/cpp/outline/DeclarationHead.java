package dev.lowergen.importer.cpp.outline;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.importer.cpp.tokens.CppToken;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The tokens of a declaration that stand outside all brackets, with the brackets that open there,
 * by their indices in the translation unit. An index of -1 means that there is no such token.
 */
final class DeclarationHead {
  private final List<CppToken> tokens;
  private final List<Integer> indices = new ArrayList<>();
  private final Map<String, Integer> firsts = new HashMap<>();
  private int parameters = -1;
  private boolean isPastParameters;
  private int colon = -1;

  DeclarationHead(List<CppToken> tokens) {
    this.tokens = tokens;
  }

  void add(int index) {
    CppToken token = tokens.get(index);
    OverLimit.require(Limit.LENGTH, indices.size() + 1L, token.span());
    isPastParameters |= token.isAny("=", "->") || (token.is(":") && parameters >= 0);
    if (token.is(":") && parameters >= 0 && colon < 0) {
      colon = index;
    } else if (token.is("(") && !isPastParameters && !indices.isEmpty()) {
      CppToken name = tokens.get(index - 1);
      boolean isSuffix = name.isAny("noexcept", "throw") || CppToken.looksLikeMacro(name.getText());
      parameters = parameters >= 0 && isSuffix ? parameters : index;
    }
    indices.add(index);
    firsts.putIfAbsent(token.getText(), index);
  }

  List<Integer> indices() {
    return indices;
  }

  /** Where a function's parameters open. Calls of unknown macros may stand before and after. */
  int parameters() {
    return parameters;
  }

  /** Where a constructor's initializers start. */
  int colon() {
    return colon;
  }

  boolean has(String... spellings) {
    return find(spellings) >= 0;
  }

  int find(String... spellings) {
    int found = -1;
    for (String spelling : spellings) {
      int index = firsts.getOrDefault(spelling, -1);
      found = index >= 0 && (found < 0 || index < found) ? index : found;
    }
    return found;
  }

  int findFrom(int start, String spelling) {
    return indices.stream()
        .filter(index -> index >= start && tokens.get(index).is(spelling))
        .findFirst()
        .orElse(-1);
  }
}
