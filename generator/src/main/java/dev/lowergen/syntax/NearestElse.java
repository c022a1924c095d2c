package dev.lowergen.syntax;

import dev.lowergen.grammar.LtdParser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.atn.ParserATNSimulator;

/**
 * Gives an {@code else} to the nearest {@code if} at once. ANTLR decides the same, but only after
 * looking through the whole branch, which for a chain takes quadratic time and all the stack.
 */
final class NearestElse extends ParserATNSimulator {
  private static final int WITH_ELSE = 1;
  private static final int WITHOUT_ELSE = 2;

  NearestElse(LtdParser parser) {
    super(
        parser,
        parser.getATN(),
        parser.getInterpreter().decisionToDFA,
        parser.getInterpreter().getSharedContextCache());
  }

  @Override
  public int adaptivePredict(TokenStream input, int decision, ParserRuleContext context) {
    // An if has no other decision of its own.
    if (context instanceof LtdParser.IfContext) {
      return input.LT(1).getText().equals("else") ? WITH_ELSE : WITHOUT_ELSE;
    }
    return super.adaptivePredict(input, decision, context);
  }
}
