package dev.lowergen.runtime;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An entry of {@link ISD} as data. All are read at once, so a misspelt one fails at first use. */
record OpcodeEntry(Signature signature, ISD base, long properties) {
  private static final Pattern ENTRY =
      Pattern.compile("(?<signature>\\w+)( of (?<base>\\w+))?(: (?<properties>.+))?");

  private static final OpcodeEntry[] ALL =
      Stream.of(ISD.values()).map(OpcodeEntry::read).toArray(OpcodeEntry[]::new);

  static OpcodeEntry of(ISD opcode) {
    return ALL[opcode.ordinal()];
  }

  boolean has(Property property) {
    return (properties & bitOf(property)) != 0;
  }

  private static long bitOf(Property property) {
    return 1L << property.ordinal();
  }

  private static OpcodeEntry read(ISD opcode) {
    Matcher entry = ENTRY.matcher(opcode.entry);
    if (!entry.matches()) {
      throw new IllegalArgumentException("cannot read the entry of " + opcode);
    }
    String base = entry.group("base");
    String words = entry.group("properties");
    long properties = 0;
    if (words != null) {
      for (String word : words.split(",", -1)) {
        properties |= bitOf(Property.valueOf(word.strip()));
      }
    }
    return new OpcodeEntry(
        Signature.valueOf(entry.group("signature")),
        base == null ? opcode : ISD.valueOf(base),
        properties);
  }
}
