package dev.lowergen.importer.cpp.outline;

import static java.util.Objects.requireNonNull;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.grammar.CppLexer;
import dev.lowergen.grammar.CppParser;
import dev.lowergen.grammar.CppParser.WholeDeclarationContext;
import dev.lowergen.grammar.CppParser.WholeTypeContext;
import dev.lowergen.importer.cpp.parse.PieceParser;
import dev.lowergen.importer.cpp.tokens.CppToken;
import dev.lowergen.importer.cpp.tokens.WorkCounter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.antlr.v4.runtime.tree.ParseTree;

/**
 * Cuts a translation unit into declarations by its brackets. Nearly all of a backend has nothing to
 * do with its tables, and is never parsed any further.
 */
final class Outliner {
  private final List<CppToken> tokens;
  private final Consumer<Entity> entities;
  private final Consumer<String> openedNamespaces;
  private final PieceParser parser;
  private final WorkCounter counter;
  private final Diagnostics diagnostics;
  private final List<Entity.Variable> variables = new ArrayList<>();
  private int at;

  Outliner(
      List<CppToken> tokens,
      Consumer<Entity> entities,
      Consumer<String> openedNamespaces,
      PieceParser parser,
      Diagnostics diagnostics) {
    this.tokens = tokens;
    this.entities = entities;
    this.openedNamespaces = openedNamespaces;
    this.parser = parser;
    this.counter = parser.counter;
    this.diagnostics = diagnostics;
  }

  void run() {
    while (at < tokens.size()) {
      readScope(List.of(), 0);
    }
  }

  /** Reads up to and including the brace that closes a scope. */
  private void readScope(List<String> scope, int depth) {
    while (at < tokens.size()) {
      CppToken token = tokens.get(at);
      OverLimit.require(Limit.NESTING, depth, token.span());
      if (token.is("}")) {
        at++;
        return;
      } else if (token.isAny(";", ":", "public", "protected", "private")
          || isLeftByPreprocessor(token)) {
        at++;
      } else {
        readDeclaration(scope, depth);
      }
    }
  }

  /** Whether a token stands for a missing include or an undecided {@code #if}. */
  private static boolean isLeftByPreprocessor(CppToken token) {
    return token.getText().startsWith("#");
  }

  private void readDeclaration(List<String> scope, int depth) {
    int start = at;
    DeclarationHead head = new DeclarationHead(tokens);
    boolean isType = false;
    while (at < tokens.size() && !tokens.get(at).isAny(";", "}")) {
      if (tokens.get(at).is("{") && !isType && !head.has("=")) {
        if (head.has("namespace") || tokens.get(Math.max(0, at - 1)).is("\"C\"")) {
          int keyword = head.find("namespace");
          List<String> names = keyword < 0 ? List.of() : words(keyword + 1, at);
          if (head.has("inline")) {
            names.forEach(openedNamespaces);
          }
          at++;
          readScope(within(scope, names), depth + 1);
          return;
        } else if (readTypeBody(head, scope, depth)) {
          isType = true;
          head = new DeclarationHead(tokens);
          continue;
        } else if (head.parameters() >= 0 && !opensMemberInitializer(head)) {
          skipGroup(false);
          addProcedure(start, head, scope, true);
          return;
        }
      }
      head.add(at);
      skipGroup(!head.has("=", "operator"));
    }
    if (head.has("using") && head.has("namespace")) {
      words(head.find("namespace") + 1, at).forEach(openedNamespaces);
    } else if (head.has("using", "typedef")) {
      Entity.Alias.of(tokens.subList(start, at), scope).ifPresent(entities);
    } else if (at < tokens.size() && !head.has("friend")) {
      if (head.parameters() >= 0 && !head.has("opt")) {
        addProcedure(start, head, scope, false);
      } else {
        addVariables(start, head, scope);
      }
    }
  }

  /** Steps over one token or, if that opens a bracket, over all up to its partner. */
  private void skipGroup(boolean withAngles) {
    CppToken first = tokens.get(at);
    counter.at(first.span());
    if (withAngles && first.is("<")) {
      for (int angles = 0; at < tokens.size() && !tokens.get(at).isAny(";", "{", "}"); ) {
        angles += tokens.get(at).is("<") ? 1 : tokens.get(at).is(">") ? -1 : 0;
        skipGroup(false);
        if (angles == 0) {
          return;
        }
      }
      return;
    }
    int depth = 0;
    do {
      depth += tokens.get(at++).nesting();
    } while (depth > 0 && at < tokens.size());
    if (depth > 0) {
      diagnostics.report(
          Code.SYNTAX, first.span(), "this '" + first.getText() + "' is never closed");
    }
  }

  private int afterBrackets(int index) {
    int resume = at;
    at = index;
    skipGroup(false);
    int after = at;
    at = resume;
    return after;
  }

  private boolean opensMemberInitializer(DeclarationHead head) {
    return head.colon() >= 0
        && !tokens.get(at - 1).isAny(")", "}")
        && !isLeftByPreprocessor(tokens.get(at - 1));
  }

  private void addProcedure(int start, DeclarationHead head, List<String> scope, boolean hasBody) {
    int open = head.parameters();
    // An explicit specialization has template arguments after its name.
    List<Integer> before = head.indices().stream().filter(index -> index < open).toList();
    boolean isSpecialization = tokens.get(open - 1).is(">") && before.size() > 1;
    int last = isSpecialization ? before.get(before.size() - 2) : open - 1;
    int nameStart = last;
    while (nameStart - 2 >= start && tokens.get(nameStart - 1).is("::")) {
      nameStart -= 2;
    }
    int operator = head.find("operator");
    if (operator >= 0 && operator + 1 < open) {
      entities.accept(
          new Entity.Operator(
              tokens.get(operator),
              scope,
              tokens.get(operator + 1).getText(),
              Set.copyOf(words(open, afterBrackets(open)))));
      return;
    } else if (!tokens.get(last).isWord() || head.has("~", "operator")) {
      return;
    }
    int end = at;
    int close = afterBrackets(open);
    int body = end;
    if (hasBody) {
      body =
          head.colon() >= 0
              ? head.colon()
              : afterBrackets(head.indices().get(head.indices().size() - 1));
    }
    Set<String> specifiers = new HashSet<>(words(close, body));
    words(start, nameStart).stream().filter(word -> !word.equals("const")).forEach(specifiers::add);
    boolean isInDoubt = tokens.subList(start, body).stream().anyMatch(CppToken::isInDoubt);
    CppToken name = isInDoubt ? tokens.get(last).inDoubt() : tokens.get(last);
    int arrow = head.findFrom(close, "->");
    List<CppToken> result =
        arrow >= 0 && arrow < body
            ? tokens.subList(arrow + 1, body)
            : tokens.subList(Math.min(afterTemplate(start, head), nameStart), nameStart);
    entities.accept(
        new Entity.Procedure(
            name,
            within(scope, words(nameStart, last)),
            tokens.get(start).above(),
            Set.copyOf(specifiers),
            piece(result, CppParser::wholeType),
            piece(tokens.subList(open, close), CppParser::wholeParameters),
            piece(tokens.subList(body, end), CppParser::wholeBody)));
  }

  private int afterTemplate(int start, DeclarationHead head) {
    return tokens.get(start).is("template") && head.indices().size() > 4
        ? head.indices().get(2)
        : start;
  }

  private void addVariables(int start, DeclarationHead head, List<String> scope) {
    Entity.Piece<WholeDeclarationContext> piece =
        piece(tokens.subList(start, at + 1), CppParser::wholeDeclaration);
    boolean inValue = false;
    for (int index : head.indices()) {
      CppToken token = tokens.get(index);
      inValue = token.is("=") || (inValue && !token.is(","));
      if (!inValue
          && token.getType() == CppLexer.ID
          && tokens.get(index + 1).isAny("=", "[", "{", "(", ",", ";")
          && index > start
          && !tokens.get(index - 1).isAny("class", "struct", "enum")) {
        boolean isQualified = index - 2 > start && tokens.get(index - 1).is("::");
        List<String> owner = isQualified ? words(index - 2, index) : List.of();
        Entity.Variable variable = new Entity.Variable(token, within(scope, owner), piece);
        variables.add(variable);
        entities.accept(variable);
      }
    }
  }

  /** Reads the body of a class or enumeration, if the brace here opens one. */
  private boolean readTypeBody(DeclarationHead head, List<String> scope, int depth) {
    int keyword = head.find("enum", "class", "struct", "union");
    if (keyword < 0 || head.parameters() > keyword) {
      return false;
    }
    List<Integer> rest = head.indices().stream().filter(index -> index > keyword).toList();
    int found = head.findFrom(keyword, ":");
    int colon = found < 0 ? at : found;
    Optional<CppToken> name =
        rest.stream()
            .filter(index -> index < colon)
            .map(tokens::get)
            .filter(token -> token.getType() == CppLexer.ID && !token.is("final"))
            .reduce((earlier, later) -> later);
    List<String> inner = within(scope, List.of(name.map(CppToken::getText).orElse("<unnamed>")));
    if (tokens.get(keyword).is("enum")) {
      readEnumeration(
          name.orElse(tokens.get(keyword)),
          scope,
          inner,
          tokens.get(keyword + 1).isAny("class", "struct"),
          tokens.subList(Math.min(colon + 1, at), at));
      return true;
    }
    List<String> bases =
        rest.stream()
            .filter(index -> index > colon && tokens.get(index + 1).isAny(",", "{", "<"))
            .map(index -> tokens.get(index).getText())
            .toList();
    at++;
    int firstMember = variables.size();
    readScope(inner, depth + 1);
    List<Entity.Variable> within = variables.subList(firstMember, variables.size());
    List<Entity.Variable> members =
        within.stream().filter(each -> each.scope().equals(inner)).toList();
    within.clear();
    Entity.Piece<WholeTypeContext> whole = piece(tokens.subList(keyword, at), CppParser::wholeType);
    name.ifPresent(
        token -> entities.accept(new Entity.Structure(token, scope, bases, members, whole)));
    return true;
  }

  private void readEnumeration(
      CppToken name,
      List<String> scope,
      List<String> inner,
      boolean isScoped,
      List<CppToken> underlying) {
    AtomicReference<Entity.Enumeration> whole = new AtomicReference<>();
    List<Entity.Enumerator> all = new ArrayList<>();
    boolean isCertain = true;
    for (at++; at < tokens.size() && !tokens.get(at - 1).is("}"); at++) {
      int start = at;
      while (at < tokens.size() && !tokens.get(at).isAny(",", "}")) {
        skipGroup(false);
      }
      List<CppToken> item = tokens.subList(start, at);
      isCertain &=
          item.stream().noneMatch(Outliner::isLeftByPreprocessor)
              && (item.size() < 2 || (item.size() > 2 && item.get(1).is("=")));
      if (!item.isEmpty() && item.get(0).getType() == CppLexer.ID) {
        List<CppToken> value = item.subList(Math.min(2, item.size()), item.size());
        all.add(
            new Entity.Enumerator(
                item.get(0),
                inner,
                () -> requireNonNull(whole.get()),
                piece(value, CppParser::wholeExpression),
                isCertain));
      }
    }
    at = Math.min(at, tokens.size());
    Entity.Enumeration enumeration =
        new Entity.Enumeration(
            name, scope, isScoped, piece(underlying, CppParser::wholeType), all, isCertain);
    whole.set(enumeration);
    entities.accept(enumeration);
    all.forEach(entities);
  }

  private <T extends ParseTree> Entity.Piece<T> piece(
      List<CppToken> part, Function<CppParser, T> rule) {
    return new Entity.Piece<>(part, rule, parser);
  }

  private List<String> words(int from, int to) {
    return tokens.subList(from, Math.max(from, to)).stream()
        .filter(CppToken::isWord)
        .map(CppToken::getText)
        .toList();
  }

  private List<String> within(List<String> scope, List<String> names) {
    counter.require(Limit.NESTING, scope.size() + names.size());
    return Stream.concat(scope.stream(), names.stream()).filter(n -> !n.equals("llvm")).toList();
  }
}
