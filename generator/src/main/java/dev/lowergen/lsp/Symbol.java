package dev.lowergen.lsp;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.syntax.Identifier;
import dev.lowergen.syntax.RewriteSyntax;
import dev.lowergen.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.lsp4j.SymbolKind;

/**
 * A name that a spec declares.
 *
 * @param whole its statement
 * @param scope the statement within which it can be used; empty if it can be used anywhere
 * @param inner what its statement declares in turn
 */
record Symbol(
    Identifier name, SymbolKind kind, Span whole, Optional<Span> scope, List<Symbol> inner) {

  /** The symbols of some statements, which may be broken or half typed. */
  static List<Symbol> of(List<Statement> statements) {
    return of(statements, Optional.empty());
  }

  private static List<Symbol> of(List<Statement> statements, Optional<Span> scope) {
    return statements.stream().flatMap(statement -> of(statement, scope)).toList();
  }

  private static Stream<Symbol> of(Statement statement, Optional<Span> scope) {
    Span whole = statement.span();
    // A class's names are seen by its heirs, and by the files that it includes.
    Optional<Span> inside =
        statement instanceof Statement.RecordDef ? Optional.empty() : Optional.of(whole);
    List<Symbol> inner = new ArrayList<>();
    for (Identifier local : locals(statement)) {
      inner.add(
          new Symbol(local, SymbolKind.TypeParameter, local.span(), Optional.of(whole), List.of()));
    }
    inner.addAll(of(statement.body(), inside));
    Optional<Span> own = statement instanceof Statement.Rewrite ? Optional.empty() : scope;
    return nameOf(statement)
        .map(name -> Stream.of(new Symbol(name, kindOf(statement), whole, own, inner)))
        .orElseGet(inner::stream);
  }

  private static List<Identifier> locals(Statement statement) {
    return statement instanceof Statement.Foreach loop
        ? List.of(loop.variable())
        : statement.parameters().stream().map(Statement.Parameter::name).toList();
  }

  private static Optional<Identifier> nameOf(Statement statement) {
    if (statement instanceof Statement.Declaration declaration) {
      return Optional.of(declaration.name());
    } else if (statement instanceof Statement.Handler handler) {
      return Optional.of(handler.name());
    } else if (statement instanceof Statement.Rewrite rewrite) {
      if (rewrite.content() instanceof RewriteSyntax.Instruction instruction) {
        return Optional.of(asWritten(instruction.name()));
      } else if (rewrite.content() instanceof RewriteSyntax.Immediate immediate) {
        return Optional.of(asWritten(immediate.name()));
      } else if (rewrite.content() instanceof RewriteSyntax.Registers list) {
        return Optional.of(list.registerClass());
      } else if (rewrite.content() instanceof RewriteSyntax.Method method) {
        return Optional.of(method.name());
      }
    }
    return Optional.empty();
  }

  private static Identifier asWritten(RewriteSyntax.Pasted name) {
    return new Identifier(name.span(), name.span().text());
  }

  private static SymbolKind kindOf(Statement statement) {
    if (statement instanceof Statement.RecordDef record) {
      return record.isClass() ? SymbolKind.Class : SymbolKind.Object;
    } else if (statement instanceof Statement.Multiclass
        || statement instanceof Statement.Function) {
      return SymbolKind.Function;
    } else if (statement instanceof Statement.Field || statement instanceof Statement.Feature) {
      return SymbolKind.Field;
    } else if (statement instanceof Statement.Defvar || statement instanceof Statement.Var) {
      return SymbolKind.Variable;
    }
    return statement instanceof Statement.Handler ? SymbolKind.Method : SymbolKind.Constant;
  }

  /** Itself, and all that its statement declares at any depth. */
  Stream<Symbol> withInner() {
    return Stream.concat(Stream.of(this), inner.stream().flatMap(Symbol::withInner));
  }
}
