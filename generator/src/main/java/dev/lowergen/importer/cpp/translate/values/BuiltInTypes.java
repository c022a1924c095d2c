package dev.lowergen.importer.cpp.translate.values;

import static java.util.stream.Collectors.toSet;

import dev.lowergen.grammar.CppParser.FundamentalContext;
import dev.lowergen.grammar.CppParser.SpecifiersContext;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.ExprKind.CppInt;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The types that need no declaration in sight: C++'s own, and those of LLVM's that a spec has. */
public final class BuiltInTypes {
  private static final Map<String, ExprKind> NAMED = named();

  private BuiltInTypes() {}

  private static Map<String, ExprKind> named() {
    Map<String, ExprKind> all = new HashMap<>();
    Stream.of(Plain.values())
        .forEach(kind -> kind.spelling().ifPresent(name -> all.put(name, kind)));
    all.keySet().removeAll(List.of("bit", "Opcode", "RTLIB"));
    all.put("SimpleValueType", Plain.SIMPLE_TYPE);
    all.put("NodeType", Plain.OPCODE);
    all.put("Libcall", Plain.LIBCALL);
    // A spec knows a routine by its symbol.
    all.put("LibcallImpl", Plain.STRING);
    all.put("StringRef", Plain.STRING);
    all.put("Twine", Plain.STRING);
    all.put("size_t", CppInt.SIZE);
    for (int bits = 8; bits <= 64; bits *= 2) {
      all.put("int" + bits + "_t", new CppInt(bits, true, true));
      all.put("uint" + bits + "_t", new CppInt(bits, false, true));
    }
    return Map.copyOf(all);
  }

  /**
   * A plain {@code char} and a {@code long} differ between hosts; these are the usual 64-bit ones.
   */
  public static ExprKind fundamental(List<FundamentalContext> trees) {
    Set<String> words = trees.stream().map(FundamentalContext::getText).collect(toSet());
    if (words.contains("auto") || words.contains("void") || words.contains("bool")) {
      return words.contains("auto") ? Plain.AUTO : words.contains("void") ? Plain.VOID : Plain.BIT;
    }
    int bits =
        words.contains("char")
            ? 8
            : words.contains("short") ? 16 : words.contains("long") ? 64 : 32;
    return new CppInt(bits, !words.contains("unsigned"), true);
  }

  public static Optional<ExprKind> named(String word) {
    return Optional.ofNullable(NAMED.get(word));
  }

  public static ExprKind of(SpecifiersContext specifiers) {
    return specifiers.fundamental().isEmpty()
        ? Optional.ofNullable(specifiers.name())
            .map(ParseTrees::word)
            .flatMap(BuiltInTypes::named)
            .orElse(Plain.OPAQUE)
        : fundamental(specifiers.fundamental());
  }
}
