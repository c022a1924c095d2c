package dev.lowergen.model;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.action.Row;
import dev.lowergen.model.key.DeclaredOpcode;
import dev.lowergen.model.table.Effect;
import dev.lowergen.model.table.Tables;
import dev.lowergen.model.table.TablesBuilder;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Release;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * What a def starts from: a release of LLVM, and that release's defaults.
 *
 * @param number LLVM's major version, if it is known
 * @param opcodes all of the release's, in its order
 * @param newOpcodes those of them that {@link ISD} lacks, and the lines that list them
 */
public record Base(
    Release release,
    OptionalInt number,
    List<Opcode> opcodes,
    Map<DeclaredOpcode, Span> newOpcodes,
    List<Write> defaults) {
  /** A def's own opcodes copy this one, since only the defaults for all opcodes touch it. */
  private static final Opcode TYPICAL_OPCODE = ISD.DELETED_NODE;

  /** The tables of a def with no rule. */
  public Tables tables() {
    TablesBuilder tables = new TablesBuilder(release.name(), release, newOpcodes.keySet());
    defaults.forEach(write -> tables.apply(write.effect()));
    return tables.finish();
  }

  /**
   * The defaults of a def with types and opcodes of its own. Each of these gets the actions of a
   * typical one; see {@link Release#standInFor}.
   */
  public List<Write> defaultsFor(Release wider, Collection<DeclaredOpcode> declared) {
    Map<Object, List<Object>> followers = new HashMap<>();
    for (EVT type : wider.types()) {
      if (!release.hasCells(type)) {
        followers.computeIfAbsent(release.standInFor(type), t -> new ArrayList<>()).add(type);
      }
    }
    for (DeclaredOpcode opcode : declared) {
      if (!opcode.isNode() && !newOpcodes.containsKey(opcode)) {
        followers.computeIfAbsent(TYPICAL_OPCODE, op -> new ArrayList<>()).add(opcode);
      }
    }
    // A base file has thousands of lines, which share a few lists of types.
    IdentityHashMap<List<EVT>, List<EVT>> typeLists = new IdentityHashMap<>();
    return followers.isEmpty()
        ? defaults
        : defaults.stream().map(write -> widened(write, followers, typeLists)).toList();
  }

  private static Write widened(
      Write write,
      Map<Object, List<Object>> followers,
      IdentityHashMap<List<EVT>, List<EVT>> typeLists) {
    if (!(write.effect() instanceof Effect.Actions set)) {
      return write;
    }
    List<Row> rows = new ArrayList<>();
    for (Row row : set.rows()) {
      rows.addAll(
          row.table()
              .rows(
                  row.keys().stream().map(key -> withFollowers(key, followers).toList()).toList()));
    }
    List<EVT> types =
        typeLists.computeIfAbsent(
            set.types(),
            listed ->
                listed.stream()
                    .flatMap(type -> withFollowers(type, followers))
                    .map(EVT.class::cast)
                    .toList());
    return new Write(
        new Effect.Actions(rows, types, set.action()),
        write.rule(),
        write.arguments(),
        write.frame(),
        true);
  }

  private static Stream<Object> withFollowers(Object key, Map<Object, List<Object>> followers) {
    return Stream.concat(Stream.of(key), followers.getOrDefault(key, List.of()).stream());
  }
}
