package dev.lowergen.dump;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.model.Base;
import dev.lowergen.model.action.ActionTable;
import dev.lowergen.model.action.ActionTables;
import dev.lowergen.model.action.Row;
import dev.lowergen.model.key.DeclaredOpcode;
import dev.lowergen.model.key.Domain;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.model.table.Effect;
import dev.lowergen.model.table.Tables;
import dev.lowergen.model.table.TablesBuilder;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Release;
import dev.lowergen.runtime.TypeConversion;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a dump back into tables. */
public final class DumpReader {
  /** The action tables, by the first word of their lines. */
  private static final Map<String, List<ActionTable>> TABLES =
      ActionTables.ALL.stream()
          .collect(
              groupingBy(
                  table -> table.dumpWords().replaceFirst(" .*", ""),
                  LinkedHashMap::new,
                  Collectors.toList()));

  private static final List<String> KEYWORDS =
      Stream.concat(
              Stream.of("legal", "type", "boolean", "promote", "combine"), TABLES.keySet().stream())
          .toList();

  private final DumpValues values;

  /** What the lines so far put in each row, in the order of the types. */
  private final Map<Row, @Nullable LegalizeAction[]> cells = new HashMap<>();

  /** One copy of each list, as most lines list the same types. */
  private final Map<List<EVT>, List<EVT>> typeLists = new HashMap<>();

  private final Release release;

  DumpReader(Release release, Collection<DeclaredOpcode> known, Diagnostics diagnostics) {
    this.release = release;
    this.values = new DumpValues(release, known, diagnostics);
  }

  /** Whether the first line that is no comment starts as a dump's lines do, or a base's. */
  public static boolean isDump(Source source) {
    return source.lines().stream()
        .filter(line -> !isBlankOrComment(new DumpLine(line)))
        .limit(1)
        .filter(line -> !line.text().contains(";"))
        .map(DumpLine::new)
        .anyMatch(line -> KEYWORDS.contains(line.peek()) || line.isVocabulary());
  }

  private static boolean isBlankOrComment(DumpLine line) {
    return line.atEnd() || line.peek().startsWith("#");
  }

  /** Gives the tables, or nothing if a line is bad. The dump tells which release it is of. */
  public static Optional<Tables> read(Source source, Diagnostics diagnostics) {
    DumpHeader header = new DumpHeader(source);
    return read(source, header, header.release(), List.of(), diagnostics);
  }

  /** Like {@link #read(Source, Diagnostics)}, for a dump that is known to be of some base. */
  public static Optional<Tables> read(Source source, Base base, Diagnostics diagnostics) {
    return read(
        source, new DumpHeader(source), base.release(), base.newOpcodes().keySet(), diagnostics);
  }

  private static Optional<Tables> read(
      Source source,
      DumpHeader header,
      Release base,
      Collection<DeclaredOpcode> known,
      Diagnostics diagnostics) {
    int errorsBefore = diagnostics.errorsReported();
    Release release = header.withOwnTypes(base, diagnostics);
    DumpReader reader = new DumpReader(release, known, diagnostics);
    List<Effect> effects = new ArrayList<>();
    DumpLine.forEach(source, diagnostics, line -> reader.read(line).ifPresent(effects::add));
    TablesBuilder tables = new TablesBuilder(source.fileName(), release, reader.values.declared());
    effects.forEach(tables::apply);
    return diagnostics.errorsReported() == errorsBefore
        ? Optional.of(tables.finish())
        : Optional.empty();
  }

  /** What a line says of the tables; nothing if it is blank, a comment or a base's vocabulary. */
  Optional<Effect> read(DumpLine line) {
    if (line.isVocabulary()) {
      return Optional.empty();
    }
    Optional<Effect> effect = HookLines.read(line, values);
    if (effect.isEmpty() && !isBlankOrComment(line)) {
      effect = Optional.of(effect(line.among(KEYWORDS, "keyword"), line));
    }
    effect.ifPresent(read -> line.requireEnd());
    return effect;
  }

  private Effect effect(String keyword, DumpLine line) {
    return switch (keyword) {
      case "legal" ->
          new Effect.Assign<>(Settings.REGISTER_CLASS, values.rest(line, Domain.TYPE), "Registers");
      case "type" ->
          new Effect.Assign<>(
              Settings.TYPE_CONVERSION,
              List.of(type(line)),
              new TypeConversion(
                  line.among(List.of(LegalizeTypeAction.values()), "type action"),
                  values.anyType(line)));
      case "boolean" ->
          new Effect.Assign<>(
              Settings.BOOLEAN_CONTENTS,
              List.of(values.one(line, Settings.BOOLEAN_CONTENTS.keys())),
              values.one(line, Settings.BOOLEAN_CONTENTS.values()));
      case "promote" ->
          new Effect.Destinations(
              List.of(values.one(line, Domain.OPCODE)),
              List.of(type(line)),
              line.skip("none") ? Optional.empty() : Optional.of(type(line)));
      case "combine" -> combines(line);
      default -> actions(row(table(keyword, line), line), line);
    };
  }

  private Effect combines(DumpLine line) {
    Set<Opcode> combined = new LinkedHashSet<>();
    do {
      combined.add(values.one(line, Domain.OPCODE));
    } while (!line.atEnd());
    return new Effect.Assign<>(Settings.COMBINE, List.copyOf(combined), true);
  }

  /** Tables that share their first word have a second. */
  private static ActionTable table(String keyword, DumpLine line) {
    List<ActionTable> tables = requireNonNull(TABLES.get(keyword));
    if (tables.size() == 1) {
      return tables.get(0);
    }
    List<String> words =
        tables.stream().map(table -> table.dumpWords().substring(keyword.length() + 1)).toList();
    return tables.get(words.indexOf(line.among(words, "kind of access")));
  }

  private Row row(ActionTable table, DumpLine line) {
    return table.row(
        table.rowKeys().stream().map(key -> values.rowKey(line, key.domain())).toArray());
  }

  private Effect actions(Row row, DumpLine line) {
    LegalizeAction action = line.among(List.of(LegalizeAction.values()), "action");
    @Nullable LegalizeAction[] known =
        cells.computeIfAbsent(row, r -> new LegalizeAction[release.types().size()]);
    List<EVT> types = new ArrayList<>();
    do {
      EVT type = type(line);
      LegalizeAction earlier = known[release.indexOf(type)];
      if (earlier == null) {
        known[release.indexOf(type)] = action;
        types.add(type);
      } else if (earlier != action) {
        throw line.badLast(
            "an earlier line makes this cell " + earlier + "; a dump holds one target");
      }
    } while (!line.atEnd());
    return new Effect.Actions(List.of(row), typeLists.computeIfAbsent(types, List::copyOf), action);
  }

  private EVT type(DumpLine line) {
    return values.one(line, Domain.TYPE);
  }
}
