package dev.lowergen.importer.ir.values;

import dev.lowergen.diagnostic.Spelling;
import dev.lowergen.grammar.IrParser.FlagContext;
import dev.lowergen.importer.ir.syntax.IrMistake;
import dev.lowergen.importer.spec.Words;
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
    // Nodes have no flags for these. Each only promises something, so dropping it is safe.
    for (String word : Words.list("disjoint nneg samesign inbounds nusw inrange")) {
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
      for (NodeFlag flag : meaning(word)) {
        if (flag.suits(opcode)) {
          flags.add(flag);
        }
      }
    }

    return flags;
  }

  /** For an instruction whose flags are dropped. */
  public static void requireKnown(List<FlagContext> flags) {
    flags.forEach(flag -> meaning(flag.word));
  }

  private static Set<NodeFlag> meaning(Token word) {
    String text = word.getText();
    Set<NodeFlag> meant = BY_WORD.get(text);
    if (meant == null) {
      throw IrMistake.wrong(
          word, "there is no flag '" + text + "'" + Spelling.suggestion(text, BY_WORD.keySet()));
    }
    return meant;
  }
}
