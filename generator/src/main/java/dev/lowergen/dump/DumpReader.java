package dev.lowergen.dump;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.diagnostic.Spelling;
import dev.lowergen.model.DeclaredOpcode;
import dev.lowergen.model.Effect;
import dev.lowergen.model.Row;
import dev.lowergen.model.Setting;
import dev.lowergen.model.Tables;
import dev.lowergen.model.TablesBuilder;
import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TypeConversion;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads a dump back into tables. An opcode that LLVM 19 lacks becomes one of the target's own. */
public final class DumpReader {
  private static final List<String> KEYWORDS =
      List.of(
          "legal",
          "type",
          "boolean",
          "op",
          "promote",
          "loadext",
          "atomicloadext",
          "truncstore",
          "indexed",
          "condcode",
          "combine");

  private final Diagnostics diagnostics;
  private final List<Effect> effects = new ArrayList<>();
  private final Map<String, Opcode> opcodes = new HashMap<>();
  private final List<DeclaredOpcode> declared = new ArrayList<>();
  private final Map<Row, Map<MVT, LegalizeAction>> cells = new HashMap<>();

  private DumpReader(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
    Stream.of(ISD.values()).forEach(opcode -> opcodes.put(opcode.name(), opcode));
  }

  /** Whether the first line that is no comment starts as a dump's lines do. */
  public static boolean isDump(Source source) {
    return source.lines().stream()
        .filter(line -> !isBlankOrComment(new Words(line)))
        .limit(1)
        .anyMatch(line -> KEYWORDS.contains(new Words(line).peek()) && !line.text().contains(";"));
  }

  private static boolean isBlankOrComment(Words words) {
    return words.atEnd() || words.peek().startsWith("#");
  }

  /** Gives the tables, or nothing if a line is bad. */
  public static Optional<Tables> read(Source source, Diagnostics diagnostics) {
    int errorsBefore = diagnostics.errorsReported();
    DumpReader reader = new DumpReader(diagnostics);
    for (Span line : source.lines()) {
      try {
        reader.line(new Words(line));
      } catch (Words.Bad bad) {
        diagnostics.report(bad.diagnostic);
      }
      if (diagnostics.isHopelessSince(errorsBefore)) {
        break;
      }
    }
    TablesBuilder tables = new TablesBuilder(source.fileName(), reader.declared);
    reader.effects.forEach(tables::apply);
    return diagnostics.errorsReported() == errorsBefore
        ? Optional.of(tables.finish())
        : Optional.empty();
  }

  private void line(Words words) {
    Optional<Effect> hook = HookLines.read(words);
    if (hook.isPresent()) {
      effects.add(hook.get());
    } else if (isBlankOrComment(words)) {
      return;
    } else {
      fact(words.among(KEYWORDS, "keyword"), words);
    }
    words.requireEnd();
  }

  private void fact(String keyword, Words words) {
    switch (keyword) {
      case "legal" -> effects.add(new Effect.RegisterClass(words.types(), "Registers"));
      case "type" -> {
        MVT type = words.type();
        LegalizeTypeAction action = words.constant(LegalizeTypeAction.class, "type action");
        assign(Setting.TYPE_CONVERSION, List.of(type), new TypeConversion(action, words.anyType()));
      }
      case "boolean" -> {
        String which = words.among(List.of("scalar", "float", "vector"), "kind of comparison");
        Setting.Compared compared = Setting.Compared.valueOf(which.toUpperCase(Locale.ROOT));
        assign(
            Setting.BOOLEAN_CONTENTS,
            List.of(compared),
            words.constant(BooleanContent.class, "boolean content"));
      }
      case "promote" ->
          effects.add(
              new Effect.Destination(
                  List.of(opcode(words)),
                  List.of(words.type()),
                  words.skip("none") ? Optional.empty() : Optional.of(words.type())));
      case "combine" -> {
        Set<Opcode> combined = new LinkedHashSet<>();
        do {
          combined.add(opcode(words));
        } while (!words.atEnd());
        effects.add(new Effect.Combine(List.copyOf(combined)));
      }
      default -> actions(row(keyword, words), words);
    }
  }

  private Row row(String keyword, Words words) {
    return switch (keyword) {
      case "op" -> new Row.Operation(opcode(words));
      case "truncstore" -> new Row.TruncStore(words.type());
      case "condcode" -> new Row.Condition(words.constant(CondCode.class, "condition code"));
      case "indexed" -> {
        List<String> kinds =
            Stream.of(Row.Access.values()).map(a -> a.word().toLowerCase(Locale.ROOT)).toList();
        Row.Access access =
            Row.Access.values()[kinds.indexOf(words.among(kinds, "kind of access"))];
        yield new Row.Indexed(access, words.among(Row.MODES, "indexed mode"));
      }
      default ->
          new Row.LoadExt(
              keyword.equals("atomicloadext"),
              words.among(Row.EXTENSIONS, "load extension"),
              words.type());
    };
  }

  private void actions(Row row, Words words) {
    LegalizeAction action = words.constant(LegalizeAction.class, "action");
    Map<MVT, LegalizeAction> known = cells.computeIfAbsent(row, r -> new EnumMap<>(MVT.class));
    Set<MVT> types = EnumSet.noneOf(MVT.class);
    do {
      MVT type = words.type();
      LegalizeAction earlier = known.putIfAbsent(type, action);
      if (earlier != null && earlier != action) {
        throw words.badLast(
            "an earlier line makes this cell " + earlier + "; a dump holds one target");
      }
      types.add(type);
    } while (!words.atEnd());
    effects.add(new Effect.Actions(List.of(row), List.copyOf(types), action));
  }

  private Opcode opcode(Words words) {
    String name = words.next("an opcode");
    Opcode known = opcodes.get(name);
    if (known != null) {
      return known;
    }
    String hint = Spelling.suggestion(name, Stream.of(ISD.values()).map(ISD::name).toList());
    if (!name.matches("[A-Z]\\w*") || opcodes.keySet().stream().anyMatch(name::equalsIgnoreCase)) {
      throw words.badLast("unknown opcode '" + name + "'" + hint);
    }
    if (declared.size() == Limit.OPCODES.value()) {
      throw new Words.Bad(Limit.OPCODES.exceededAt(words.last()));
    }
    diagnostics.report(
        Code.NEW_OPCODE,
        words.last(),
        "LLVM 19 has no " + name + ", so it is taken as the target's own" + hint);
    DeclaredOpcode own = new DeclaredOpcode(name, false);
    declared.add(own);
    opcodes.put(name, own);
    return own;
  }

  private <K, V> void assign(Setting<K, V> setting, List<K> keys, V value) {
    effects.add(new Effect.Assign<>(setting, keys, value));
  }
}
