package dev.lowergen.dump;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Spelling;
import dev.lowergen.model.EmptyVectors;
import dev.lowergen.model.key.DeclaredOpcode;
import dev.lowergen.model.key.Domain;
import dev.lowergen.model.setting.PerAddressSpace;
import dev.lowergen.model.setting.Setting;
import dev.lowergen.model.table.Tables;
import dev.lowergen.model.table.TablesBuilder;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Release;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads and spells the keys and values in a dump's lines, by the {@link Domain} of each. */
final class DumpValues {
  /** Tables with no rule, which tell what the release has. */
  private final Tables empty;

  private final Release release;
  private final Diagnostics diagnostics;
  private final Map<String, Opcode> opcodes = new HashMap<>();
  private final Map<String, EVT> types = new HashMap<>();
  private final List<DeclaredOpcode> declared = new ArrayList<>();

  /** The opcodes in {@code known} are the release's too, though {@link ISD} lacks them. */
  DumpValues(Release release, Collection<DeclaredOpcode> known, Diagnostics diagnostics) {
    this.empty = new TablesBuilder("", release, List.of()).finish();
    this.release = release;
    this.diagnostics = diagnostics;
    release.opcodes().forEach(opcode -> opcodes.put(opcode.name(), opcode));
    known.forEach(opcode -> opcodes.put(opcode.name(), opcode));
    declared.addAll(known);
    release.types().forEach(type -> types.put(type.toString(), type));
  }

  /** The word that {@link #one} reads as a value. */
  static String spell(Object value) {
    if (value instanceof Boolean bit) {
      return bit ? "1" : "0";
    } else if (value instanceof Setting.Symbol symbol) {
      return symbol.name().map(name -> '"' + URLEncoder.encode(name, UTF_8) + '"').orElse("none");
    }
    return value.toString();
  }

  /** The opcodes so far that the release lacks. */
  List<DeclaredOpcode> declared() {
    return declared;
  }

  /** Takes the next word, which must be in the domain. */
  <T> T one(DumpLine line, Domain<T> domain) {
    T value = domain.javaType().cast(candidate(line, domain));
    Optional<String> objection = domain.objection(value);
    if (objection.isPresent()) {
      throw line.badLast(objection.get());
    }
    return value;
  }

  /** Takes the next word as a key of a row. Only the rows that are shown have lines. */
  Object rowKey(DumpLine line, Domain<?> domain) {
    return domain.javaType().isEnum()
        ? line.among(domain.shown(empty), domain.noun())
        : one(line, domain);
  }

  /** Takes the rest of the line, and gives it without repeats in the domain's order. */
  <T> List<T> rest(DumpLine line, Domain<T> domain) {
    Set<T> values = new LinkedHashSet<>();
    while (!line.atEnd()) {
      values.add(one(line, domain));
      if (domain.javaType() == PerAddressSpace.AddressSpace.class) {
        line.require(Limit.ADDRESS_SPACES, values.size());
      }
    }
    return values.stream()
        .sorted(Comparator.comparingInt(domain.candidates(empty)::indexOf))
        .toList();
  }

  /** Takes a type that need have no cells. */
  EVT anyType(DumpLine line) {
    String word = line.next("a type");
    return release
        .parseType(word)
        .or(() -> EmptyVectors.parse(word))
        .orElseThrow(() -> line.badLast("unknown type '" + word + "'"));
  }

  private Object candidate(DumpLine line, Domain<?> domain) {
    Class<?> type = domain.javaType();
    if (type == Boolean.class) {
      return line.among(List.of("0", "1"), domain.noun()).equals("1");
    } else if (type == Opcode.class) {
      return opcode(line);
    } else if (type == Setting.Symbol.class) {
      return symbol(line);
    } else if (type == PerAddressSpace.AddressSpace.class) {
      return new PerAddressSpace.AddressSpace(line.number("an address space", Integer.MAX_VALUE));
    } else if (type == Integer.class) {
      return line.number("a number", Integer.MAX_VALUE);
    } else if (EVT.class.isAssignableFrom(type)) {
      // Nearly all of a dump's words are types, so those are not searched for.
      Optional<EVT> found = Optional.ofNullable(types.get(line.peek()));
      if (found.isPresent()) {
        line.next("a type");
        return found.get();
      }
    }
    return line.among(domain.candidates(empty), domain.noun());
  }

  /** A routine's name, in quotes and with escapes as in a URL; or {@code none}. */
  private static Setting.Symbol symbol(DumpLine line) {
    String word = line.peek();
    if (line.skip("none")) {
      return new Setting.Symbol(Optional.empty());
    } else if (!word.matches("\"(?:[^\"%]|%\\p{XDigit}{2})*+\"")) {
      throw line.badLast("expected a name in quotes, or none, found '" + line.next("a name") + "'");
    }
    // Unlike other words, this one may be longer than a name.
    line.skip(word);
    return new Setting.Symbol(
        Optional.of(URLDecoder.decode(word.substring(1, word.length() - 1), UTF_8)));
  }

  /** An opcode that the release lacks becomes one of the target's own. */
  private Opcode opcode(DumpLine line) {
    String name = line.next("an opcode");
    Opcode known = opcodes.get(name);
    if (known != null) {
      return known;
    }
    // An opcode of another release is not a typo, so it gets no suggestion.
    String hint =
        Vocabularies.opcode(name).isPresent()
            ? ""
            : Spelling.suggestion(name, release.opcodes().stream().map(ISD::name).toList());
    if (!name.matches("[A-Z]\\w*") || opcodes.keySet().stream().anyMatch(name::equalsIgnoreCase)) {
      throw line.badLast("unknown opcode '" + name + "'" + hint);
    }
    line.require(Limit.OPCODES, declared.size() + 1);
    diagnostics.report(
        Code.NEW_OPCODE,
        line.last(),
        release.name() + " has no " + name + ", so it is taken as the target's own" + hint);
    DeclaredOpcode own = new DeclaredOpcode(name, false);
    declared.add(own);
    opcodes.put(name, own);
    return own;
  }
}
