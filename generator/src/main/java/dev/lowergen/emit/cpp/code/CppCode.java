package dev.lowergen.emit.cpp.code;

import java.util.List;

/** A statement of C++, before it is cut into lines. */
public sealed interface CppCode {

  /** One with nothing nested in it. */
  record Simple(String text) implements CppCode {}

  /** A loop, or an {@code if} that may have an {@code else}. */
  record Nest(String head, List<CppCode> body, List<CppCode> otherwise) implements CppCode {}

  /** A function or the like, whose braces are never left out. */
  record Braced(String head, List<CppCode> body, String tail) implements CppCode {}

  record Switch(String value, List<Arm> arms) implements CppCode {}

  /** Part of a switch; with no constants, the default. */
  record Arm(List<String> constants, List<CppCode> body) {}

  default boolean isIf() {
    return this instanceof Nest nest && nest.head().startsWith("if ");
  }

  static CppCode of(String text) {
    return new Simple(text);
  }

  static CppCode blank() {
    return of("");
  }

  static CppCode nest(String head, List<CppCode> body) {
    return new Nest(head, body, List.of());
  }

  static CppCode when(String condition, List<CppCode> body) {
    return nest("if (" + condition + ")", body);
  }
}
