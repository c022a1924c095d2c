package dev.lowergen.samples.amdgpu;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;

/**
 * Reads the tables measured from LLVM. It shares no code with the generator's reader, so that a
 * fault in that one cannot hide here.
 */
final class ReferenceTables {
  private final Map<String, String> cells = new HashMap<>();

  private ReferenceTables() {}

  /**
   * Every cell that the processor's dump lists, as in {@code "op SDIV i32"} to {@code "Expand"}.
   */
  static Map<String, String> read(String processor) throws IOException {
    String name = "amdgpu-" + processor + ".tables.gz";
    ReferenceTables tables = new ReferenceTables();
    try (InputStream in =
        new GZIPInputStream(
            requireNonNull(ReferenceTables.class.getResourceAsStream(name), name))) {
      new String(in.readAllBytes(), UTF_8)
          .lines()
          .forEach(line -> tables.line(List.of(line.split(" "))));
    }
    return tables.cells;
  }

  private void line(List<String> words) {
    switch (words.get(0)) {
      case "#" -> {}
      case "legal", "combine" -> row(words.get(0), "true", rest(words, 1));
      case "type", "boolean" -> cell(words, 2);
      case "promote" -> cell(words, 3);
      case "op", "truncstore", "condcode" -> row(words, 2);
      case "loadext", "atomicloadext", "indexed" -> row(words, 3);
      default -> throw new IllegalArgumentException("unknown line: " + words);
    }
  }

  /** A key, then its answer. */
  private void cell(List<String> words, int keyLength) {
    cells.put(key(words, keyLength), String.join(" ", rest(words, keyLength)));
  }

  /** A key, an action, then the types that have it. */
  private void row(List<String> words, int keyLength) {
    row(key(words, keyLength), words.get(keyLength), rest(words, keyLength + 1));
  }

  private void row(String key, String answer, List<String> columns) {
    columns.forEach(column -> cells.put(key + " " + column, answer));
  }

  private static String key(List<String> words, int length) {
    return String.join(" ", words.subList(0, length));
  }

  private static List<String> rest(List<String> words, int from) {
    return words.subList(from, words.size());
  }
}
