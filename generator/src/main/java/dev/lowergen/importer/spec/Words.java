package dev.lowergen.importer.spec;

import java.util.List;
import java.util.Set;

/** Lets a long list of LLVM's words be written as one string, with white space between them. */
public final class Words {
  private Words() {}

  public static List<String> list(String text) {
    return List.of(text.strip().split("\\s+"));
  }

  public static Set<String> set(String text) {
    return Set.copyOf(list(text));
  }
}
