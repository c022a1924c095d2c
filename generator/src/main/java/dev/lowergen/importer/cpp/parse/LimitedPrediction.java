package dev.lowergen.importer.cpp.parse;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.importer.cpp.tokens.WorkCounter;
import java.util.Set;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.atn.ATNConfig;
import org.antlr.v4.runtime.atn.ATNConfigSet;
import org.antlr.v4.runtime.atn.ParserATNSimulator;
import org.antlr.v4.runtime.atn.PredictionContextCache;
import org.antlr.v4.runtime.dfa.DFA;
import org.antlr.v4.runtime.dfa.DFAState;

/**
 * ANTLR's lookahead, held to the import's limits. It takes exponential time on ambiguous input, and
 * recurses on what is nested in the tokens ahead before the parser has entered any of it.
 */
final class LimitedPrediction extends ParserATNSimulator {
  /** Leaving a level of nesting takes at most this many calls. */
  private static final int CALLS_PER_LEVEL = 6;

  private final WorkCounter counter;
  private int calls;

  LimitedPrediction(Parser parser, DFA[] decisions, WorkCounter counter) {
    super(parser, parser.getATN(), decisions, new PredictionContextCache());
    this.counter = counter;
  }

  @Override
  protected DFAState getExistingTargetState(DFAState previous, int token) {
    counter.at(ParseTrees.token(_input.LT(1)).span()).countSteps(1);
    return super.getExistingTargetState(previous, token);
  }

  @Override
  protected void closureCheckingStopState(
      ATNConfig config,
      ATNConfigSet configs,
      Set<ATNConfig> busy,
      boolean collectPredicates,
      boolean fullContext,
      int depth,
      boolean treatEofAsEpsilon) {
    counter.countItems(1);
    counter.require(Limit.NESTING, ++calls / CALLS_PER_LEVEL);
    super.closureCheckingStopState(
        config, configs, busy, collectPredicates, fullContext, depth, treatEofAsEpsilon);
    calls--;
  }
}
