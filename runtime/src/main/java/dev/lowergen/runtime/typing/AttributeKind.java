package dev.lowergen.runtime.typing;

/** The kind of attribute that a node holds, with the words that follow "with" in a signature. */
public enum AttributeKind {
  NONE("nothing"),
  BITS("bits that fit it"),
  INPUT("an index"),
  CALL("a routine"),
  SLOT("a size and an alignment"),
  POOLED("a type and its bits"),
  INNER_TYPE("an inner type no wider"),
  INNER_SCALAR("an inner scalar type no wider"),
  CONDITION("a condition code"),
  MASK("a mask that names a lane of them for each lane"),
  LOAD("T or a type to extend in memory"),
  STORE("T or a narrower type in memory"),
  SYMBOL("a symbol or nothing");

  final String words;

  AttributeKind(String words) {
    this.words = words;
  }
}
