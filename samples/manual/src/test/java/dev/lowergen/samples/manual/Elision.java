package dev.lowergen.samples.manual;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares text with what a page shows of it, where three dots stand for what is left out. */
final class Elision {
  private Elision() {}

  /** Whether this is all the output. Dots alone on a line hide lines, and others part of one. */
  static boolean isOutput(String shown, String output) {
    String pattern =
        shown
            .lines()
            .map(line -> line.equals("...") ? "(?s:.*\n)?" : pattern(line) + "\n")
            .collect(Collectors.joining());
    // A shell's prompt would hide that the last line has no end.
    return (output.isEmpty() || output.endsWith("\n") ? output : output + "\n").matches(pattern);
  }

  /** Whether this is part of a file, however that is laid out. */
  static boolean isExcerpt(String shown, String file) {
    return Pattern.compile(pattern(shown.replaceAll("\\s", "")))
        .matcher(file.replaceAll("\\s", ""))
        .find();
  }

  private static String pattern(String shown) {
    return Stream.of(shown.split("\\.\\.\\.", -1))
        .map(Pattern::quote)
        .collect(Collectors.joining(".*"));
  }
}
