package dev.lowergen.importer.ir.syntax;

import dev.lowergen.grammar.IrParser;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The token types of words and punctuation. */
final class Keywords {
  /** The words that start what the grammar leaves out, and what a message calls that. */
  static final Map<String, String> REFUSED = new HashMap<>();

  /** An open hash table, so that looking a word up needs no string. */
  private static final @Nullable String[] SPELLINGS = new String[1024];

  private static final int[] TYPES = new int[SPELLINGS.length];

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
    for (int type = 1; type <= IrParser.VOCABULARY.getMaxTokenType(); type++) {
      String quoted = IrParser.VOCABULARY.getLiteralName(type);
      if (quoted != null) {
        add(quoted.substring(1, quoted.length() - 1), type);
      }
    }
  }

  private Keywords() {}

  private static void refuse(String what, String words) {
    for (String word : words.split(" ", -1)) {
      REFUSED.put(word, what);
      add(word, IrParser.UNSUPPORTED);
    }
  }

  private static void add(String word, int type) {
    int slot = slot(word, 0, word.length());
    SPELLINGS[slot] = word;
    TYPES[slot] = type;
  }

  /** The type of a stretch of text, which is {@code WORD} if the grammar does not spell it. */
  static int typeOf(String text, int start, int end) {
    int type = TYPES[slot(text, start, end)];
    return type == 0 ? IrParser.WORD : type;
  }

  private static int slot(String text, int start, int end) {
    int hash = 0;
    for (int i = start; i < end; i++) {
      hash = 31 * hash + text.charAt(i);
    }
    for (; ; hash++) {
      int slot = hash & (SPELLINGS.length - 1);
      String known = SPELLINGS[slot];
      if (known == null || (known.length() == end - start && text.startsWith(known, start))) {
        return slot;
      }
    }
  }
}
