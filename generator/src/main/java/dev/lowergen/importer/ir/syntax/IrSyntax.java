package dev.lowergen.importer.ir.syntax;

import dev.lowergen.diagnostic.Source;
import dev.lowergen.grammar.IrParser;
import dev.lowergen.grammar.IrParser.EntityContext;
import dev.lowergen.grammar.IrParser.StatementContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.antlr.v4.runtime.Token;

/**
 * A parsed module, but for the bodies of its functions. Those are parsed one at a time, so that
 * only one's tree is in memory.
 */
public record IrSyntax(List<EntityContext> entities, Metadata metadata) {
  /** Throws an {@link IrMistake} at the first syntax error. */
  public static IrSyntax parse(Source source) {
    Metadata metadata = new Metadata();
    IrParser parser = parser(source, 0, metadata);
    List<EntityContext> entities = new ArrayList<>();
    while (parser.getCurrentToken().getType() != Token.EOF) {
      entities.add(parser.entity());
    }
    return new IrSyntax(entities, metadata);
  }

  /** Parses a {@code BODY} token, and hands over each statement while it is still in the cache. */
  public void forEachStatement(Token body, Consumer<StatementContext> action) {
    IrParser parser = parser(((IrToken) body).source(), body.getStartIndex() + 1, metadata);
    while (parser.getCurrentToken().getStartIndex() != body.getStopIndex()) {
      action.accept(parser.statement());
    }
  }

  private static IrParser parser(Source source, int start, Metadata metadata) {
    IrParser parser = new IrParser(new OneTokenAhead(new IrTokenizer(source, start, metadata)));
    parser.setBuildParseTree(false);
    parser.setErrorHandler(new StopAtFirstError());
    return parser;
  }
}
