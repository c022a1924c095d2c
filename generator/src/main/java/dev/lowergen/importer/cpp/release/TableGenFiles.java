package dev.lowergen.importer.cpp.release;

import static java.util.stream.Collectors.toMap;

import dev.lowergen.diagnostic.Source;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a tree's TableGen files say of types and library routines. Only a {@code def} whose name and
 * arguments are written out is understood.
 */
public final class TableGenFiles {
  private static final Pattern COMMENT =
      Pattern.compile("//[^\\n]*+|/\\*.*?(?:\\*/|\\z)", Pattern.DOTALL);
  private static final Pattern DEF =
      Pattern.compile("\\bdef\\s++(\\w++)\\s*+:\\s*+(\\w++\\s*+<[^<>;]*+>)");
  private static final Pattern SIZED =
      Pattern.compile("(?:ValueType|VTInt|VTFP|VTCheriCapability)\\s*<\\s*(\\d{1,8})\\s*[,>]");
  private static final Pattern ROUTINE =
      Pattern.compile("RuntimeLibcallImpl\\s*<\\s*\\w+\\s*(?:,\\s*\"([^\"\\\\]+)\"\\s*)?>");

  private final SourceTree tree;

  /** For each file, the parent class of each def, with its arguments. */
  private final Map<String, Map<String, String>> defs = new HashMap<>();

  public TableGenFiles(SourceTree tree) {
    this.tree = tree;
  }

  /** The size in bits of a type that is no vector. */
  public Optional<Integer> sizeOf(String type) {
    return parent("llvm/CodeGen/ValueTypes.td", type, SIZED)
        .map(arguments -> Integer.parseInt(arguments.group(1)));
  }

  /** The symbol that a {@code LibcallImpl} stands for. */
  public Optional<String> symbolOf(String routine) {
    return parent("llvm/IR/RuntimeLibcalls.td", routine, ROUTINE)
        .map(arguments -> Objects.requireNonNullElse(arguments.group(1), routine));
  }

  private Optional<Matcher> parent(String file, String def, Pattern form) {
    return Optional.ofNullable(defsIn(file).get(def)).map(form::matcher).filter(Matcher::lookingAt);
  }

  private Map<String, String> defsIn(String file) {
    return defs.computeIfAbsent(
        file,
        name ->
            DEF.matcher(
                    COMMENT.matcher(tree.header(name).map(Source::text).orElse("")).replaceAll(" "))
                .results()
                .collect(toMap(def -> def.group(1), def -> def.group(2), (first, later) -> first)));
  }
}
