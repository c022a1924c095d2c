package dev.lowergen.model;

/** The declared type of a field or parameter. */
public sealed interface FieldType permits Kind, FieldType.ListOf {
  /** The same with {@code EVT} in the place of {@code MVT}. */
  default FieldType withAnyType() {
    if (this instanceof ListOf list) {
      return new ListOf(list.element().withAnyType());
    }
    return equals(Kind.TYPE) ? Kind.ANY_TYPE : this;
  }

  /** {@code list<element>}. */
  record ListOf(FieldType element) implements FieldType {
    @Override
    public String toString() {
      return "list<" + element + ">";
    }
  }
}
