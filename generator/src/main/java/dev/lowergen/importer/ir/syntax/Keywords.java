package dev.lowergen.importer.ir.syntax;

import static java.util.Objects.requireNonNull;

import dev.lowergen.grammar.IrParser;
import dev.lowergen.importer.spec.Words;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The token types of words and punctuation. */
final class Keywords {
  record Keyword(String spelling, int type) {}

  /** The words that start what the grammar leaves out, and what a message calls that. */
  static final Map<String, String> REFUSED = new HashMap<>();

  /** An open hash table, so that looking a word up needs no string. */
  private static final @Nullable Keyword[] TABLE = new Keyword[1024];

  private static final @Nullable Keyword[] MARKS = new Keyword[128];

  static {
    refuse(
        "exceptions",
        "invoke landingpad resume catchswitch catchpad catchret cleanuppad cleanupret personality");
    refuse("statements of inline assembly", "asm module callbr");
    refuse("scalable vectors", "vscale");
    refuse("address spaces", "addrspace addrspacecast");
    refuse("calls that must be tail calls", "musttail");
    refuse("functions that the loader chooses", "ifunc");
    refuse("data before a function's code", "prefix prologue");
    refuse("arguments that are built in place", "inalloca preallocated");
    refuse("values of this type", "token x86_amx x86_mmx");
    refuse("constants of this kind", "ptrauth dso_local_equivalent no_cfi");
    refuse("orders of use lists", "uselistorder uselistorder_bb");
    // The commonest other words are here too, so that their tokens share one string.
    for (String word : Words.list("i1 i8 i16 i32 i64")) {
      add(word, IrParser.INTEGER_TYPE);
    }
    for (String word : Words.list("nsw nuw inbounds volatile noundef signext zeroext")) {
      add(word, IrParser.WORD);
    }
    for (int type = 1; type <= IrParser.VOCABULARY.getMaxTokenType(); type++) {
      String quoted = IrParser.VOCABULARY.getLiteralName(type);
      if (quoted != null) {
        add(quoted.substring(1, quoted.length() - 1), type);
      }
    }
  }

  private Keywords() {}

  private static void refuse(String what, String words) {
    for (String word : Words.list(words)) {
      REFUSED.put(word, what);
      add(word, IrParser.UNSUPPORTED);
    }
  }

  private static void add(String word, int type) {
    Keyword keyword = new Keyword(word, type);
    TABLE[slot(word, 0, word.length())] = keyword;
    if (word.length() == 1) {
      MARKS[word.charAt(0)] = keyword;
    }
  }

  /** What a stretch of text is, if it is in the table. */
  static @Nullable Keyword find(String text, int start, int end) {
    return TABLE[slot(text, start, end)];
  }

  /** What one character of punctuation is, if the grammar has it. */
  static @Nullable Keyword ofMark(char mark) {
    return mark < MARKS.length ? MARKS[mark] : null;
  }

  static int typeOf(String keyword) {
    return requireNonNull(find(keyword, 0, keyword.length())).type;
  }

  /** The ends of a word and its length tell nearly all keywords apart, with no loop. */
  private static int slot(String text, int start, int end) {
    int length = end - start;
    for (int hash = text.charAt(start) * 131 + text.charAt(end - 1) * 17 + length * 59; ; hash++) {
      int slot = hash & (TABLE.length - 1);
      Keyword known = TABLE[slot];
      if (known == null
          || (known.spelling.length() == length && text.startsWith(known.spelling, start))) {
        return slot;
      }
    }
  }
}
