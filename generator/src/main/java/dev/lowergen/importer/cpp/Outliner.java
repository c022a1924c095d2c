package dev.lowergen.importer.cpp;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.grammar.CppLexer;
import dev.lowergen.grammar.CppParser;
import dev.lowergen.grammar.CppParser.WholeDeclarationContext;
import dev.lowergen.grammar.CppParser.WholeTypeContext;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Cuts a translation unit into declarations by its brackets. Nearly all of a backend has nothing to
 * do with its tables, and is never parsed any further.
 */
final class Outliner {
  private final List<CppToken> tokens;
  private final Consumer<Entity> entities;
  private final Consumer<String> openedNamespaces;
  private final Diagnostics diagnostics;
  private int at;

  Outliner(
      List<CppToken> tokens,
      Consumer<Entity> entities,
      Consumer<String> openedNamespaces,
      Diagnostics diagnostics) {
    this.tokens = tokens;
    this.entities = entities;
    this.openedNamespaces = openedNamespaces;
    this.diagnostics = diagnostics;
  }

  void run() {
    while (at < tokens.size()) {
      declarations(List.of(), 0);
    }
  }

  /** Reads up to and including the brace that closes a scope. */
  private void declarations(List<String> scope, int depth) {
    while (at < tokens.size()) {
      CppToken token = tokens.get(at);
      OverLimit.require(Limit.NESTING, depth, token.span);
      if (token.is("}")) {
        at++;
        return;
      } else if (token.isAny(";", ":", "public", "protected", "private") || isMark(token)) {
        at++;
      } else {
        declaration(scope, depth);
      }
    }
  }

  private static boolean isMark(CppToken token) {
    return token.getText().startsWith("#");
  }

  private void declaration(List<String> scope, int depth) {
    int start = at;
    // The indices of the tokens outside all brackets, and of the brackets that open there.
    List<Integer> outer = new ArrayList<>();
    boolean isType = false;
    while (at < tokens.size() && !tokens.get(at).isAny(";", "}")) {
      if (tokens.get(at).is("{") && !isType && find(outer, "=") < 0) {
        if (find(outer, "namespace") >= 0 || tokens.get(Math.max(0, at - 1)).is("\"C\"")) {
          int keyword = find(outer, "namespace");
          List<String> names = keyword < 0 ? List.of() : words(keyword + 1, at);
          at++;
          declarations(within(scope, names), depth + 1);
          return;
        } else if (type(outer, scope, depth)) {
          isType = true;
          outer.clear();
          continue;
        } else if (parameters(outer) >= 0 && !opensMemberInitializer(outer)) {
          skip(false);
          procedure(start, outer, scope, true);
          return;
        }
      }
      outer.add(at);
      skip(find(outer, "=") < 0 && find(outer, "operator") < 0);
    }
    if (find(outer, "using") >= 0 && find(outer, "namespace") >= 0) {
      words(find(outer, "namespace") + 1, at).forEach(openedNamespaces);
    } else if (at < tokens.size() && find(outer, "using", "typedef", "friend") < 0) {
      if (parameters(outer) >= 0 && find(outer, "opt") < 0) {
        procedure(start, outer, scope, false);
      } else {
        variables(start, outer, scope);
      }
    }
  }

  /** Passes one token, or all that its bracket holds. */
  private void skip(boolean withAngles) {
    CppToken first = tokens.get(at);
    if (withAngles && first.is("<")) {
      for (int angles = 0; at < tokens.size() && !tokens.get(at).isAny(";", "{", "}"); ) {
        angles += tokens.get(at).is("<") ? 1 : tokens.get(at).is(">") ? -1 : 0;
        skip(false);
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
      diagnostics.report(Code.SYNTAX, first.span, "this '" + first.getText() + "' is never closed");
    }
  }

  private int find(List<Integer> outer, String... spellings) {
    for (int index : outer) {
      if (tokens.get(index).isAny(spellings)) {
        return index;
      }
    }
    return -1;
  }

  /** Where a function's parameters open. Calls of unknown macros may stand before and after. */
  private int parameters(List<Integer> outer) {
    int found = -1;
    for (int index : outer) {
      CppToken token = tokens.get(index);
      if (token.isAny("=", "->") || (token.is(":") && found >= 0)) {
        break;
      } else if (token.is("(") && index > outer.get(0)) {
        CppToken name = tokens.get(index - 1);
        boolean isSuffix =
            name.isAny("noexcept", "throw") || Vocabulary.looksLikeMacro(name.getText());
        found = found >= 0 && isSuffix ? found : index;
      }
    }
    return found;
  }

  private boolean opensMemberInitializer(List<Integer> outer) {
    return colon(outer) >= 0 && !tokens.get(at - 1).isAny(")", "}") && !isMark(tokens.get(at - 1));
  }

  private int colon(List<Integer> outer) {
    int open = parameters(outer);
    return find(outer.stream().filter(index -> index > open).toList(), ":");
  }

  private void procedure(int start, List<Integer> outer, List<String> scope, boolean hasBody) {
    int open = parameters(outer);
    int nameStart = open - 1;
    while (nameStart - 2 >= start && tokens.get(nameStart - 1).is("::")) {
      nameStart -= 2;
    }
    if (!tokens.get(open - 1).isWord() || find(outer, "~", "operator") >= 0) {
      return;
    }
    int end = at;
    at = open;
    skip(false);
    int close = at;
    int body = end;
    if (hasBody) {
      at = outer.get(outer.size() - 1);
      skip(false);
      body = colon(outer) >= 0 ? colon(outer) : at;
    }
    at = end;
    Set<String> marks = new HashSet<>(words(close, body));
    words(start, nameStart).stream().filter(word -> !word.equals("const")).forEach(marks::add);
    CppToken name = tokens.get(open - 1);
    tokens.subList(start, body).stream()
        .filter(token -> token.doubt != null)
        .forEach(token -> name.doubt = token.doubt);
    int arrow = find(outer.stream().filter(index -> index >= close).toList(), "->");
    List<CppToken> result =
        arrow >= 0 && arrow < body
            ? tokens.subList(arrow + 1, body)
            : tokens.subList(afterTemplate(start, outer), nameStart);
    entities.accept(
        new Entity.Procedure(
            name,
            within(scope, words(nameStart, open - 1)),
            tokens.get(start).above,
            marks,
            new Entity.Piece<>(result, CppParser::wholeType),
            new Entity.Piece<>(tokens.subList(open, close), CppParser::wholeParameters),
            new Entity.Piece<>(tokens.subList(body, end), CppParser::wholeBody)));
  }

  private int afterTemplate(int start, List<Integer> outer) {
    return tokens.get(start).is("template") && outer.size() > 4 ? outer.get(2) : start;
  }

  private void variables(int start, List<Integer> outer, List<String> scope) {
    Entity.Piece<WholeDeclarationContext> piece =
        new Entity.Piece<>(tokens.subList(start, at + 1), CppParser::wholeDeclaration);
    boolean inValue = false;
    for (int index : outer) {
      CppToken token = tokens.get(index);
      inValue = token.is("=") || (inValue && !token.is(","));
      if (!inValue
          && token.getType() == CppLexer.ID
          && tokens.get(index + 1).isAny("=", "[", "{", "(", ",", ";")
          && index > start
          && !tokens.get(index - 1).isAny("class", "struct", "enum")) {
        boolean isQualified = index - 2 > start && tokens.get(index - 1).is("::");
        List<String> owner = isQualified ? words(index - 2, index) : List.of();
        entities.accept(new Entity.Variable(token, within(scope, owner), piece));
      }
    }
  }

  /** Reads the body of a class or enumeration, if the brace here opens one. */
  private boolean type(List<Integer> outer, List<String> scope, int depth) {
    int keyword = find(outer, "enum", "class", "struct", "union");
    if (keyword < 0 || parameters(outer) > keyword) {
      return false;
    }
    List<Integer> head = outer.stream().filter(index -> index > keyword).toList();
    int colon = find(head, ":") < 0 ? at : find(head, ":");
    Optional<CppToken> name =
        head.stream()
            .filter(index -> index < colon)
            .map(tokens::get)
            .filter(token -> token.getType() == CppLexer.ID && !token.is("final"))
            .reduce((earlier, later) -> later);
    List<String> inner = within(scope, List.of(name.map(CppToken::getText).orElse("<unnamed>")));
    if (tokens.get(keyword).is("enum")) {
      name.ifPresent(token -> entities.accept(new Entity.Enumeration(token, scope)));
      enumerators(inner, tokens.get(keyword + 1).isAny("class", "struct"));
      return true;
    }
    List<String> bases =
        head.stream()
            .filter(index -> index > colon && tokens.get(index + 1).isAny(",", "{", "<"))
            .map(index -> tokens.get(index).getText())
            .toList();
    at++;
    declarations(inner, depth + 1);
    Entity.Piece<WholeTypeContext> whole =
        new Entity.Piece<>(tokens.subList(keyword, at), CppParser::wholeType);
    name.ifPresent(token -> entities.accept(new Entity.Structure(token, scope, bases, whole)));
    return true;
  }

  private void enumerators(List<String> scope, boolean needsQualifier) {
    List<Entity.Enumerator> all = new ArrayList<>();
    boolean isCertain = true;
    for (at++; at < tokens.size() && !tokens.get(at - 1).is("}"); at++) {
      int start = at;
      while (at < tokens.size() && !tokens.get(at).isAny(",", "}")) {
        skip(false);
      }
      List<CppToken> item = tokens.subList(start, at);
      isCertain &=
          item.stream().noneMatch(Outliner::isMark)
              && (item.size() < 2 || (item.size() > 2 && item.get(1).is("=")));
      if (!item.isEmpty() && item.get(0).getType() == CppLexer.ID) {
        List<CppToken> value = item.subList(Math.min(2, item.size()), item.size());
        all.add(
            new Entity.Enumerator(
                item.get(0),
                scope,
                needsQualifier,
                () -> all,
                new Entity.Piece<>(value, CppParser::wholeExpression),
                isCertain));
      }
    }
    at = Math.min(at, tokens.size());
    all.forEach(entities);
  }

  private List<String> words(int from, int to) {
    return tokens.subList(from, Math.max(from, to)).stream()
        .filter(CppToken::isWord)
        .map(CppToken::getText)
        .toList();
  }

  private static List<String> within(List<String> scope, List<String> names) {
    return Stream.concat(scope.stream(), names.stream()).filter(n -> !n.equals("llvm")).toList();
  }
}
