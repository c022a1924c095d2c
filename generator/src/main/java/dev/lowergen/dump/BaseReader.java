package dev.lowergen.dump;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.Base;
import dev.lowergen.model.Write;
import dev.lowergen.model.action.ActionTables;
import dev.lowergen.model.action.Row;
import dev.lowergen.model.key.DeclaredOpcode;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.model.table.Effect;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Release;
import dev.lowergen.runtime.tables.PromotionSearch;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a base file: a release's vocabulary, and then the dump of a target with no rules. */
public final class BaseReader {
  private static final List<String> KINDS_OF_TYPE =
      List.of("integer", "float", "fixed", "scalable", "special");

  private static final Pattern ACTION = Pattern.compile("\\b(?:Promote|Expand|LibCall|Custom)\\b");

  private final Source source;
  private final Diagnostics diagnostics;
  private final Map<String, Opcode> opcodes = new LinkedHashMap<>();
  private final Map<DeclaredOpcode, Span> newOpcodes = new LinkedHashMap<>();
  private final Map<String, EVT> types = new LinkedHashMap<>();

  private BaseReader(Source source, Diagnostics diagnostics) {
    this.source = source;
    this.diagnostics = diagnostics;
  }

  /** Gives the base, or nothing if the file has a mistake. */
  public static Optional<Base> read(Source source, Diagnostics diagnostics) {
    return new BaseReader(source, diagnostics).read();
  }

  private Optional<Base> read() {
    int errorsBefore = diagnostics.errorsReported();
    DumpLine.forEach(source, diagnostics, this::readVocabulary);
    if (diagnostics.errorsReported() > errorsBefore) {
      return Optional.empty();
    } else if (opcodes.isEmpty() || types.isEmpty()) {
      return refuse("has no vocabulary, so it is no base file");
    }
    Release release =
        new Release(
            source.fileName(),
            opcodes.values().stream().filter(ISD.class::isInstance).map(ISD.class::cast).toList(),
            List.copyOf(types.values()));
    DumpReader reader = new DumpReader(release, newOpcodes.keySet(), diagnostics);
    List<Write> lines = new ArrayList<>();
    DumpLine.forEach(
        source,
        diagnostics,
        line ->
            reader
                .read(line)
                .ifPresent(
                    effect ->
                        lines.add(
                            new Write(effect, startOf(line.whole()), List.of(), null, true))));
    if (diagnostics.errorsReported() > errorsBefore) {
      return Optional.empty();
    }
    Base measured =
        new Base(
            release,
            new DumpHeader(source).number(),
            List.copyOf(opcodes.values()),
            newOpcodes,
            lines);
    return defaultsOf(measured)
        .map(
            defaults ->
                new Base(release, measured.number(), measured.opcodes(), newOpcodes, defaults));
  }

  /**
   * A line as far as its action. Hundreds of types may follow, which nobody wants to see quoted.
   */
  private static Span startOf(Span line) {
    Matcher action = ACTION.matcher(line.text());
    return action.find() ? line.slice(0, action.end()) : line;
  }

  private void readVocabulary(DumpLine line) {
    if (!line.isVocabulary()) {
      return;
    }
    String keyword = line.next("a keyword");
    int number = line.number("a number", Integer.MAX_VALUE);
    switch (keyword) {
      case "opcode" -> addOpcode(line);
      case "type" -> addType(line);
      default -> {
        if (line.among(List.of(CondCode.values()), "condition code").ordinal() != number) {
          throw line.badLast("the condition codes must be in LLVM's order");
        }
      }
    }
    line.requireEnd();
  }

  private void addOpcode(DumpLine line) {
    String name = line.name("an opcode");
    Opcode opcode =
        Vocabularies.opcode(name)
            .<Opcode>map(known -> known)
            .orElse(new DeclaredOpcode(name, false));
    if (opcodes.putIfAbsent(name, opcode) != null) {
      throw line.badLast(name + " is listed twice");
    } else if (opcode instanceof DeclaredOpcode own) {
      line.require(Limit.OPCODES, newOpcodes.size() + 1);
      newOpcodes.put(own, line.last());
    }
  }

  /**
   * An integer or a vector is known by its name alone. The size matters only for an opaque type.
   */
  private void addType(DumpLine line) {
    String name = line.name("a type");
    if (types.containsKey(name)) {
      throw line.badLast(name + " is listed twice");
    }
    String kind = line.among(KINDS_OF_TYPE, "kind of type");
    int size = line.atEnd() ? 0 : line.number("a size", EVT.MAX_BITS);
    boolean isVector = kind.equals("fixed") || kind.equals("scalable");
    if (isVector) {
      line.name("the type of its elements");
    }
    line.require(Limit.TYPES, types.values().stream().filter(type -> !type.isSimple()).count());
    types.put(name, Vocabularies.type(name, isVector ? 0 : size));
  }

  /**
   * LLVM cannot build tables without a legal integer, so the measured target had one. This leaves
   * out the lines that only follow from that.
   */
  private Optional<List<Write>> defaultsOf(Base measured) {
    Tables tables = measured.tables();
    if (tables.legalTypes().size() != 1) {
      return refuse(
          tables.legalTypes().isEmpty()
              ? "has no tables after its vocabulary"
              : "has the tables of a backend, and not the defaults");
    }
    // A dump ends with these lines, so a file that was cut short lacks them.
    Row last = ActionTables.INDEXED_MASKED_STORE.row(MemIndexedMode.POST_DEC);
    if (tables.actions(last).contains(LegalizeAction.LEGAL)) {
      return refuse("is cut short: it lacks the line '" + last + " ...'");
    }
    return Optional.of(
        measured.defaults().stream().filter(line -> isDefault(line.effect(), tables)).toList());
  }

  private static boolean isDefault(Effect effect, Tables tables) {
    if (effect instanceof Effect.Destinations named) {
      return !named
          .to()
          .equals(PromotionSearch.find(tables, named.opcodes().get(0), named.types().get(0)));
    } else if (effect instanceof Effect.Assign<?, ?> set) {
      return set.setting() != Settings.REGISTER_CLASS && set.setting() != Settings.TYPE_CONVERSION;
    }
    return true;
  }

  private <T> Optional<T> refuse(String why) {
    diagnostics.report(
        Code.BAD_INPUT, Span.ofFile(source.name()), why + "; make one with 'llvm-tables base'");
    return Optional.empty();
  }
}
