package dev.lowergen.importer.cpp.preprocess;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.importer.cpp.tokens.CppToken;
import dev.lowergen.importer.cpp.tokens.Tokenizer;
import dev.lowergen.importer.cpp.tokens.WorkCounter;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/**
 * Finds the lines of a fragment of C++ that the compiler is sure to see as code. The others are in
 * a comment, a raw string or a directive, or under an {@code #if} that is not plainly true.
 */
public final class ActiveLines {
  /** How far an open {@code #if} has come. */
  private enum Branch {
    TAKEN,
    /** This branch and all before it are plainly false. */
    NONE_YET,
    /** An earlier branch was or may have been taken, or this one may not be. */
    OTHER
  }

  private final Deque<Branch> open = new ArrayDeque<>();
  private final BitSet active = new BitSet();

  /** How many of the open branches are not taken. */
  private int inactive;

  private ActiveLines() {}

  /**
   * Gives the numbers of the active lines, from 1.
   *
   * @param gaps the lines that stand for one or more that are not shown
   */
  public static BitSet of(Source fragment, BitSet gaps) {
    ActiveLines lines = new ActiveLines();
    // A fragment may well end inside a comment, which is then no mistake.
    List<CppToken> tokens = new Tokenizer(new WorkCounter(), new Diagnostics()).tokens(fragment);
    for (int start = 0, end; start < tokens.size(); start = end) {
      end = Preprocessor.endOfPiece(tokens, start);
      List<CppToken> piece = tokens.subList(start, end);
      if (!Preprocessor.isDirective(piece.get(0))) {
        lines.code(piece, gaps);
      } else if (piece.size() > 1) {
        lines.directive(piece.get(1), CppToken.spell(piece.subList(2, piece.size())));
      }
    }
    return lines.active;
  }

  private void code(List<CppToken> tokens, BitSet gaps) {
    for (int i = 0; i < tokens.size(); i++) {
      CppToken token = tokens.get(i);
      int line = token.span().line();
      active.set(line, inactive == 0);
      if (i > 0 && tokens.get(i - 1).is("*") && token.is("/") && !token.followsSpace()) {
        // A comment ends here, so it started before the lines that lead up to this one.
        active.clear(gaps.previousSetBit(line) + 1, line + 1);
      }
    }
  }

  private void directive(CppToken word, String condition) {
    if (word.isAny("if", "ifdef", "ifndef")) {
      enter(branch(word, condition));
    } else if (word.isAny("elif", "elifdef", "elifndef", "else")) {
      enter(leave() == Branch.NONE_YET ? branch(word, condition) : Branch.OTHER);
    } else if (word.is("endif")) {
      leave();
    }
  }

  private static Branch branch(CppToken word, String condition) {
    return switch (word.is("else") ? "1" : condition.replaceAll("[() ]", "")) {
      case "1", "true" -> Branch.TAKEN;
      case "0", "false" -> Branch.NONE_YET;
      default -> Branch.OTHER;
    };
  }

  private void enter(Branch branch) {
    open.push(branch);
    inactive += branch == Branch.TAKEN ? 0 : 1;
  }

  /** The {@code #if} that a directive belongs to may not be shown. */
  private Branch leave() {
    if (open.isEmpty()) {
      return Branch.OTHER;
    }
    inactive -= open.getFirst() == Branch.TAKEN ? 0 : 1;
    return open.pop();
  }
}
