package dev.lowergen.dump;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Release;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The lines of a dump that say which opcodes and types it has: {@code # LLVM 22.1.8 ...} for its
 * release, and {@code # hook type NAME BITS} for each type that this lacks.
 */
public final class DumpHeader {
  private static final Pattern RELEASE =
      Pattern.compile(
          "^\\h*#\\h*LLVM\\h+(?:(\\d{1,4})(?:\\.\\d\\S*(?:\\h+triple=.*)?)?|from (.+?))\\h*$",
          Pattern.MULTILINE);

  private final Source source;
  private final Optional<MatchResult> release;

  /**
   * Every release makes some cell of each type and of each opcode Expand. So the truncstore lines
   * name all types, and the op lines all opcodes.
   */
  private final Map<String, Span> storedTypes = new LinkedHashMap<>();

  private final Set<String> opcodes = new LinkedHashSet<>();
  private final List<Span> typeLines = new ArrayList<>();

  /** Looks through a dump. Its mistakes are for {@link DumpReader} to report. */
  public DumpHeader(Source source) {
    this.source = source;
    this.release = RELEASE.matcher(source.text()).results().findFirst();
    int most = MVT.all().size() + Limit.TYPES.value();
    for (Span span : source.lines()) {
      DumpLine line = new DumpLine(span);
      if (line.skip("truncstore")
          && storedTypes.size() <= most
          && line.peek().matches("[A-Za-z_]\\w{0,99}")) {
        storedTypes.putIfAbsent(line.peek(), span);
      } else if (line.skip("op") && opcodes.size() < 2 * Limit.OPCODES.value()) {
        opcodes.add(line.peek());
      } else if (line.skip("#", "hook", "type") && typeLines.size() <= most) {
        typeLines.add(span);
      }
    }
  }

  /** The header of some tables. Those of plain LLVM 19 have none. */
  static String write(Release release) {
    if (release.equals(Release.llvm(Release.builtIn().get(0)))) {
      return "";
    }
    Optional<Release> builtIn =
        Release.builtIn().stream()
            .map(Release::llvm)
            .filter(r -> r.name().equals(release.name()))
            .findAny();
    StringBuilder text =
        new StringBuilder("# ")
            .append(
                builtIn.isPresent()
                    ? release.name()
                    : "LLVM from " + release.name().replaceAll("\\R", " "))
            .append('\n');
    for (EVT type : release.types()) {
      if (builtIn.map(known -> !known.hasCells(type)).orElse(!type.isSimple())) {
        text.append("# hook type " + type + " " + type.getSizeInBits() + "\n");
      }
    }
    return text.toString();
  }

  /** LLVM's major version, if the dump gives it. */
  public OptionalInt number() {
    return release.stream()
        .flatMap(line -> Stream.ofNullable(line.group(1)))
        .mapToInt(Integer::parseInt)
        .findAny();
  }

  /**
   * The built-in release that the dump is of, if any. A dump with no header is of the oldest,
   * unless it has a newer type. Then it is of the release whose types are exactly its own.
   */
  public OptionalInt builtIn() {
    if (release.isPresent()) {
      return number().stream().filter(Release.builtIn()::contains).findAny();
    }
    List<EVT> constants =
        storedTypes.keySet().stream()
            .flatMap(name -> EVT.parse(name).stream())
            .filter(EVT::isSimple)
            .toList();
    return Release.builtIn().stream()
        .mapToInt(Integer::intValue)
        .filter(n -> Release.llvm(n).types().containsAll(constants))
        .filter(
            n -> n == Release.builtIn().get(0) || constants.containsAll(Release.llvm(n).types()))
        .findFirst();
  }

  /** The built-in release, or else one that has just what the dump's lines name. */
  Release release() {
    if (builtIn().isPresent()) {
      return Release.llvm(builtIn().getAsInt());
    }
    Map<String, EVT> declared = declaredTypes(new Diagnostics());
    return new Release(
        release
            .map(line -> line.group(1) != null ? "LLVM " + line.group(1) : line.group(2))
            .orElse(source.fileName()),
        opcodes.stream().flatMap(name -> Vocabularies.opcode(name).stream()).toList(),
        storedTypes.keySet().stream()
            .map(name -> declared.getOrDefault(name, Vocabularies.type(name, 0)))
            .toList());
  }

  /** Adds the dump's own types to a release. A fork's dump may use some that no line declares. */
  Release withOwnTypes(Release base, Diagnostics diagnostics) {
    Map<String, EVT> own = declaredTypes(diagnostics);
    storedTypes.forEach(
        (name, line) -> {
          if (release.isPresent()
              && !own.containsKey(name)
              && base.parseType(name).filter(base::hasCells).isEmpty()) {
            diagnostics.report(
                Code.NEW_TYPE,
                line,
                base + " has no " + name + ", so it is taken as the target's own");
            own.put(name, Vocabularies.type(name, 0));
          }
        });
    own.keySet().removeIf(name -> base.parseType(name).filter(base::hasCells).isPresent());
    if (Limit.TYPES.isExceededBy(own.size())) {
      diagnostics.report(Limit.TYPES.exceededAt(Span.ofFile(source.name())));
      return base;
    }
    return base.withTypes(List.copyOf(own.values()));
  }

  private Map<String, EVT> declaredTypes(Diagnostics diagnostics) {
    Map<String, EVT> types = new LinkedHashMap<>();
    for (Span span : typeLines) {
      DumpLine line = new DumpLine(span);
      line.skip("#", "hook", "type");
      try {
        String name = line.name("a type");
        types.put(name, Vocabularies.type(name, line.number("a size in bits", EVT.MAX_BITS)));
        line.requireEnd();
      } catch (DumpLine.Bad bad) {
        diagnostics.report(bad.diagnostic);
      }
    }
    return types;
  }
}
