package dev.lowergen.eval.names;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.diagnostic.Spelling;
import dev.lowergen.model.EmptyVectors;
import dev.lowergen.model.Value;
import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.runtime.Release;
import dev.lowergen.syntax.Expr;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** LLVM's names, bare or with the qualifiers that C++ gives them. */
public final class LlvmNames {
  private static final Map<String, Value> OPCODES =
      table(ISD.values(), CondCode.values(), LoadExtType.values(), MemIndexedMode.values());
  private static final Map<String, Value> TYPES = types();
  private static final Map<String, Value> ACTIONS =
      table(LegalizeAction.values(), LegalizeTypeAction.values(), BooleanContent.values());
  private static final Map<String, Value> BARE = bare();

  private LlvmNames() {}

  /** Whether a word means something in a release, with no qualifier and no declaration. */
  public static boolean isReserved(String word, Release release) {
    return find(new Expr.Name(Span.ofFile(""), "", word), release).isPresent();
  }

  /** Likewise, in any built-in release. */
  public static boolean isReserved(String word) {
    return BARE.containsKey(word);
  }

  /** What a name means in a release. Only with {@code EVT::} can it be a type without cells. */
  public static Optional<Value> find(Expr.Name name, Release release) {
    Optional<Value> known = find(name);
    if (known.isPresent()) {
      return known.filter(value -> namespace(name).equals("EVT") || isIn(release, value));
    }
    return mayBeType(name)
        ? release.parseType(name.word()).filter(release::hasCells).map(Value::of)
        : known;
  }

  private static boolean isIn(Release release, Value value) {
    Object content = value instanceof Value.Atom atom ? atom.content() : value;
    return content instanceof EVT type
        ? release.hasCells(type)
        : !(content instanceof ISD) || release.opcodes().contains(content);
  }

  /** What a name means in some built-in release. */
  public static Optional<Value> find(Expr.Name name) {
    if (namespace(name).equals("EVT")) {
      return EVT.parse(name.word()).or(() -> EmptyVectors.parse(name.word())).map(Value::of);
    }
    return Optional.ofNullable(namesIn(namespace(name)).get(name.word()));
  }

  /** Whether the qualifier suits a target's own opcode: {@code ISD}, {@code ToyISD} or none. */
  public static boolean mayBeDeclaredOpcode(Expr.Name name) {
    return namespace(name).isEmpty() || namespace(name).endsWith("ISD");
  }

  /** Whether the qualifier suits a type: {@code MVT}, {@code EVT} or none. */
  public static boolean mayBeType(Expr.Name name) {
    return List.of("", "MVT", "EVT").contains(namespace(name));
  }

  /** The message for a name that a def's release and its declarations both lack. */
  public static Diagnostic unknown(Expr.Name name, Release release, Collection<String> declared) {
    Optional<Value> elsewhere = find(name);
    if (elsewhere.isEmpty()) {
      return unknown(name, declared);
    }
    List<Integer> having =
        Release.builtIn().stream().filter(n -> isIn(Release.llvm(n), elsewhere.get())).toList();
    String keyword = TYPES.containsKey(name.word()) ? "type" : "opcode";
    String message =
        "%s has no %s; choose a release that has it, as in 'llvm %d;', or declare it with '%s %2$s;'"
            .formatted(release, name.word(), having.get(having.size() - 1), keyword);
    return new Diagnostic(Code.UNKNOWN_NAME, name.span(), message);
  }

  /** The message for a name that no built-in release and no declaration has. */
  public static Diagnostic unknown(Expr.Name name, Collection<String> declared) {
    String namespace = namespace(name);
    List<String> candidates =
        Stream.concat(
                declared.stream()
                    .limit(mayBeDeclaredOpcode(name) ? Spelling.MOST_CANDIDATES / 2 : 0),
                namesIn(namespace).keySet().stream())
            .toList();
    String prefix = name.qualifier().isEmpty() ? "" : name.qualifier() + "::";

    Optional<String> meant =
        qualified(name.word())
            .or(() -> Spelling.closest(name.word(), candidates).map(word -> prefix + word));
    String message =
        "unknown name '"
            + name
            + "'"
            + hint(namespace, name.word())
            + meant.map(m -> "; did you mean '" + m + "'?").orElse("");
    return new Diagnostic(Code.UNKNOWN_NAME, name.span(), message);
  }

  private static String hint(String namespace, String word) {
    if (List.of("", "MVT").contains(namespace) && EVT.parse(word).isPresent()) {
      return "; " + NameErrors.noCells(word);
    }
    return namespace.equals("EVT") && NameErrors.spellsHugeType(word)
        ? "; " + NameErrors.hugeType()
        : "";
  }

  /** The right spelling of a word that had the wrong qualifier. */
  private static Optional<String> qualified(String word) {
    return Stream.of("ISD", "MVT", "RTLIB")
        .filter(namespace -> namesIn(namespace).containsKey(word))
        .map(namespace -> namespace + "::" + word)
        .findFirst()
        .or(() -> Optional.of(word).filter(BARE::containsKey));
  }

  /** The first qualifier decides: {@code ISD::CondCode::SETEQ} is {@code ISD::SETEQ}. */
  public static String namespace(Expr.Name name) {
    String qualifier = name.qualifier();
    if (qualifier.equals("llvm") || qualifier.startsWith("llvm::")) {
      qualifier = qualifier.substring(Math.min(qualifier.length(), "llvm::".length()));
    }
    int end = qualifier.indexOf(':');
    return end < 0 ? qualifier : qualifier.substring(0, end);
  }

  /** The names that a release has with a qualifier, or with none, and their values. */
  public static Map<String, Value> namesIn(String namespace, Release release) {
    Map<String, Value> names = new LinkedHashMap<>(namesIn(namespace));
    names.values().removeIf(value -> !isIn(release, value));
    return names;
  }

  private static Map<String, Value> namesIn(String namespace) {
    return switch (namespace) {
      case "" -> BARE;
      case "ISD" -> OPCODES;
      case "MVT", "EVT" -> TYPES;
      case "RTLIB" -> Libcalls.NAMES;
      case "TargetLowering",
          "TargetLoweringBase",
          "LegalizeAction",
          "LegalizeTypeAction",
          "BooleanContent" ->
          ACTIONS;
      default -> Map.of();
    };
  }

  /** Few specs name a library call, so they are loaded on demand. */
  private static final class Libcalls {
    static final Map<String, Value> NAMES = table(RTLIB.values());
  }

  private static Map<String, Value> types() {
    Map<String, Value> types = table(MVT.values());
    types.put("INVALID_SIMPLE_VALUE_TYPE", Value.none());
    return types;
  }

  private static Map<String, Value> bare() {
    Map<String, Value> names = new LinkedHashMap<>(ACTIONS);
    names.putAll(OPCODES);
    names.putAll(TYPES);
    names.put("true", Value.of(true));
    names.put("false", Value.of(false));
    names.put("none", Value.none());
    names.put("nullptr", Value.none());
    return names;
  }

  private static Map<String, Value> table(Object[]... groups) {
    Map<String, Value> table = new LinkedHashMap<>();
    Stream.of(groups).flatMap(Stream::of).forEach(c -> table.put(c.toString(), Value.of(c)));
    return table;
  }
}
