package dev.lowergen.importer.ir.values;

import dev.lowergen.diagnostic.Spelling;
import dev.lowergen.grammar.IrParser.FlagContext;
import dev.lowergen.importer.ir.syntax.IrMistake;
import dev.lowergen.importer.ir.syntax.Words;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.dag.NodeFlag;
import dev.lowergen.runtime.util.Lists;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.antlr.v4.runtime.Token;

/** The flags of an instruction that computes. */
public final class Flags {
  private static final Set<NodeFlag> FAST = EnumSet.range(NodeFlag.NNAN, NodeFlag.REASSOC);
  private static final Map<String, Set<NodeFlag>> BY_WORD = new HashMap<>();

  static {
    for (NodeFlag flag : EnumSet.range(NodeFlag.NSW, NodeFlag.REASSOC)) {
      BY_WORD.put(flag.name().toLowerCase(Locale.ROOT), Set.of(flag));
    }
    BY_WORD.put("fast", FAST);
    // A node has no place for these promises, and it is always right to forget one.
    for (String word : Words.of("disjoint nneg samesign inbounds nusw inrange")) {
      BY_WORD.put(word, Set.of());
    }
  }

  private Flags() {}

  public static boolean isFastMath(String word) {
    return !Collections.disjoint(FAST, BY_WORD.getOrDefault(word, Set.of()));
  }

  /** Those that a node with this opcode can have. */
  public static Set<NodeFlag> of(List<FlagContext> flags, Opcode opcode) {
    return flags.isEmpty() ? Set.of() : ofWords(Lists.map(flags, flag -> flag.word), opcode);
  }

  /** Like {@link #of}. */
  public static Set<NodeFlag> ofWords(List<Token> words, Opcode opcode) {
    Set<NodeFlag> flags = EnumSet.noneOf(NodeFlag.class);
    for (Token word : words) {
      Set<NodeFlag> meant = BY_WORD.get(word.getText());
      if (meant == null) {
        throw IrMistake.wrong(
            word,
            "there is no flag '"
                + word.getText()
                + "'"
                + Spelling.suggestion(word.getText(), BY_WORD.keySet()));
      }
      for (NodeFlag flag : meant) {
        if (flag.suits(opcode)) {
          flags.add(flag);
        }
      }
    }

    return flags;
  }
}
