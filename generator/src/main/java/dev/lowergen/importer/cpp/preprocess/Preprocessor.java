package dev.lowergen.importer.cpp.preprocess;

import static java.util.stream.Collectors.joining;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser;
import dev.lowergen.importer.cpp.parse.PieceParser;
import dev.lowergen.importer.cpp.tokens.CppToken;
import dev.lowergen.importer.cpp.tokens.Tokenizer;
import dev.lowergen.importer.cpp.tokens.WorkCounter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Preprocesses one translation unit, of which parts are usually missing: generated headers, the
 * system's, and the build's flags. Where that matters it guesses nothing, and leaves a token that
 * says so. Every branch of an undecided {@code #if} is kept, between such tokens.
 */
public final class Preprocessor {
  /** An open {@code #if}. */
  private static final class Conditional {
    final Span start;
    boolean active;

    /** No later branch can be taken. */
    boolean settled;

    boolean undecided;

    /** The depth of brackets where this branch began. */
    int nesting;

    Conditional(Span start) {
      this.start = start;
    }
  }

  private final HeaderFiles headers;
  private final Diagnostics diagnostics;
  private final PieceParser parser;
  private final WorkCounter counter;
  private final Macros macros;
  private final MacroExpander expander;
  private final CppToken not;
  private final Deque<Conditional> open = new ArrayDeque<>();
  private final Set<String> once = new HashSet<>();
  private final List<CppToken> output = new ArrayList<>();

  private int nesting;

  /** How many of the open conditionals are undecided. */
  private int doubts;

  private Preprocessor(HeaderFiles headers, PieceParser parser, Diagnostics diagnostics) {
    this.headers = headers;
    this.parser = parser;
    this.counter = parser.counter;
    this.diagnostics = diagnostics;
    Tokenizer tokenizer = new Tokenizer(counter, diagnostics);
    this.macros = new Macros(tokenizer);
    this.expander = new MacroExpander(macros, counter);
    this.not = tokenizer.tokens(Source.of("<built in>", "!")).get(0);
  }

  public static List<CppToken> run(
      Source source, HeaderFiles headers, PieceParser parser, Diagnostics diagnostics) {
    Preprocessor preprocessor = new Preprocessor(headers, parser, diagnostics);
    preprocessor.file(source, 0);
    return preprocessor.output;
  }

  private void file(Source source, int depth) {
    List<CppToken> tokens = headers.tokens(source);
    int outside = open.size();
    for (int start = 0, end; start < tokens.size(); start = end) {
      end = endOfPiece(tokens, start);
      List<CppToken> piece = tokens.subList(start, end);
      counter.at(piece.get(0).span()).countSteps(piece.size());
      if (!isDirective(piece.get(0))) {
        if (isActive()) {
          expander.expand(piece).forEach(this::emit);
        }
      } else if (piece.size() > 1) {
        if (piece.get(1).isAny("if", "ifdef", "ifndef")) {
          List<CppToken> next = tokens.subList(end, endOfPiece(tokens, end));
          begin(piece, isGuard(piece, next, start == 0));
        } else if (!piece.get(1).isAny("elif", "elifdef", "elifndef", "else", "endif")) {
          directive(piece, depth);
        } else if (open.size() > outside) {
          branch(piece, false);
        } else {
          diagnostics.report(Code.SYNTAX, piece.get(1).span(), "this belongs to no #if");
        }
      }
    }
    while (open.size() > outside) {
      diagnostics.report(Code.SYNTAX, close().start, "this #if is never closed");
    }
  }

  /** A piece is one directive, or all the text up to the next. */
  static int endOfPiece(List<CppToken> tokens, int start) {
    int end = Math.min(start + 1, tokens.size());
    while (end < tokens.size()
        && !(isDirective(tokens.get(start))
            ? tokens.get(end).startsLine()
            : isDirective(tokens.get(end)))) {
      end++;
    }
    return end;
  }

  static boolean isDirective(CppToken token) {
    return token.startsLine() && token.is("#");
  }

  /**
   * Whether a test only guards the {@code #define} after it, as in a header or a .def file. A
   * default for a value is not such a guard: the build is meant to override it. Nor is a stand-in
   * for what the compiler may have, such as {@code __has_builtin(x)}.
   */
  private boolean isGuard(List<CppToken> test, List<CppToken> next, boolean startsFile) {
    if (next.size() < 3 || !next.get(1).is("define") || macros.isDoubtful(next.get(2).getText())) {
      return false;
    }
    String name = next.get(2).getText();
    String text = test.stream().map(CppToken::getText).collect(joining());
    boolean hasValue = next.size() > 3 && (next.get(3).followsSpace() || name.startsWith("__"));
    return macros.state(name) == Macros.Definedness.UNKNOWN
        && !Macros.isPredefined(name)
        && (!hasValue || (startsFile && name.endsWith("_H")))
        && List.of("#ifndef" + name, "#if!defined" + name, "#if!defined(" + name + ")")
            .contains(text);
  }

  private void begin(List<CppToken> line, boolean isGuard) {
    Conditional conditional = new Conditional(line.get(1).span());
    conditional.settled = !isActive();
    open.push(conditional);
    OverLimit.require(Limit.NESTING, open.size(), conditional.start);
    branch(line, isGuard);
  }

  private void branch(List<CppToken> line, boolean isGuard) {
    Conditional conditional = open.getFirst();
    CppToken word = line.get(1);
    if (word.is("endif")) {
      if (conditional.undecided) {
        mark(CppParser.END_UNKNOWN, word, List.of());
      }
      close();
      return;
    }
    // Two branches that each open a brace would hide the rest of the file in it.
    conditional.settled |= conditional.undecided && nesting != conditional.nesting;
    conditional.active = false;
    if (conditional.settled) {
      return;
    }
    List<CppToken> condition = word.is("else") ? List.of() : condition(line);
    Optional<Boolean> holds =
        word.is("else") || isGuard ? Optional.of(true) : MacroConditions.decide(condition, parser);
    conditional.active = holds.orElse(true);
    conditional.settled = holds.orElse(false);
    if (holds.isEmpty()) {
      boolean first = !conditional.undecided;
      conditional.undecided = true;
      doubts += first ? 1 : 0;
      mark(first ? CppParser.IF_UNKNOWN : CppParser.ELIF_UNKNOWN, word, condition);
    } else if (holds.get() && conditional.undecided) {
      mark(CppParser.ELSE_UNKNOWN, word, List.of());
    }
    conditional.nesting = nesting;
  }

  private Conditional close() {
    Conditional conditional = open.pop();
    doubts -= conditional.undecided ? 1 : 0;
    return conditional;
  }

  private List<CppToken> condition(List<CppToken> line) {
    if (line.size() < 3 || line.get(1).isAny("if", "elif")) {
      return MacroConditions.expand(
          line.subList(2, line.size()),
          expander,
          header -> headers.find(header, line.get(1).span()).isPresent());
    }
    CppToken test = MacroConditions.isDefined(line.get(2), macros);

    return line.get(1).isAny("ifdef", "elifdef")
        ? List.of(test)
        : List.of(not.expandedAt(test.span(), Set.of()), test);
  }

  private void directive(List<CppToken> line, int depth) {
    List<CppToken> rest = line.subList(2, line.size());
    if (!isActive() || rest.isEmpty()) {
      return;
    }
    boolean inDoubt = doubts > 0;
    CppToken word = line.get(1);
    if (word.is("define")) {
      macros.define(rest, inDoubt);
    } else if (word.is("undef")) {
      macros.undefine(rest.get(0).getText(), inDoubt);
    } else if (word.is("include")) {
      include(rest.get(0).isWord() ? expander.expand(rest) : rest, rest.get(0).span(), depth);
    } else if (word.isAny("include_next", "import")) {
      emit(new CppToken(CppParser.MISSING_INCLUDE, "#" + word.getText(), word.span()));
    } else if (word.is("pragma") && rest.get(0).is("once")) {
      once.add(word.span().source().identity());
    } else if (word.is("pragma") && rest.get(0).is("pop_macro") && rest.size() > 2) {
      macros.undefine(rest.get(2).getText().replace("\"", ""), true);
    } else if (word.is("error") && !inDoubt) {
      diagnostics.report(Code.UNTRANSLATED, word.span(), "#error " + expander.spell(rest));
    }
  }

  private void include(List<CppToken> name, Span span, int depth) {
    String spelling = expander.spell(name);
    Optional<Source> found = doubts == 0 ? headers.find(spelling, span) : Optional.empty();
    if (found.isEmpty()) {
      emit(new CppToken(CppParser.MISSING_INCLUDE, "#include " + spelling, span));
    } else if (!once.contains(found.get().identity())) {
      OverLimit.require(Limit.INCLUDE_DEPTH, depth + 1L, span);
      file(found.get(), depth + 1);
    }
  }

  private void mark(int type, CppToken word, List<CppToken> condition) {
    emit(new CppToken(type, "#" + word.getText(), word.span()).withCondition(condition));
  }

  private void emit(CppToken token) {
    counter.countItems(doubts > 0 ? 1 : 0);
    output.add(doubts > 0 ? token.inDoubt() : token);
    nesting += token.nesting();
  }

  private boolean isActive() {
    return open.isEmpty() || open.getFirst().active;
  }
}
