package dev.lowergen.importer.ir.syntax;

import java.util.List;

/** Lets a long list of LLVM's words be written as one string. */
public final class Words {
  private Words() {}

  /** The words between single blanks or line breaks. */
  public static List<String> of(String text) {
    return List.of(text.strip().replace('\n', ' ').split(" ", -1));
  }
}
