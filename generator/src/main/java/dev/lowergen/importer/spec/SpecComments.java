package dev.lowergen.importer.spec;

import java.util.regex.Pattern;

/** Keeps the input's text from being more than text in a spec. */
public final class SpecComments {
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\t]]");

  private SpecComments() {}

  /** Text for a line comment, with nothing in it that would end the line. */
  public static String oneLine(String text) {
    return CONTROL.matcher(text).replaceAll(" ").stripTrailing();
  }

  /** A comment that can stand in the middle of a line. */
  public static String block(String text) {
    return "/* " + oneLine(text).replace("*/", "* /") + " */";
  }
}
