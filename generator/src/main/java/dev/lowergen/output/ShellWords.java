package dev.lowergen.output;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** Spells a command so that it can be pasted into a POSIX shell. */
public final class ShellWords {
  private ShellWords() {}

  public static String join(List<String> words) {
    return words.stream().map(ShellWords::quote).collect(joining(" "));
  }

  private static String quote(String word) {
    return word.matches("[\\w./:=@%+,-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
