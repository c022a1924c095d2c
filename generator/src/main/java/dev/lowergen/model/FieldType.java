package dev.lowergen.model;

/** The declared type of a field or parameter. */
public sealed interface FieldType permits Kind, FieldType.ListOf {
  /** {@code list<element>}. */
  record ListOf(FieldType element) implements FieldType {
    @Override
    public String toString() {
      return "list<" + element + ">";
    }
  }
}
