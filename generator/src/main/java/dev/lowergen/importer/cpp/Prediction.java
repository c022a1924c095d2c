package dev.lowergen.importer.cpp;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.importer.cpp.Budget.Cost;
import java.util.Set;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.atn.ATNConfig;
import org.antlr.v4.runtime.atn.ATNConfigSet;
import org.antlr.v4.runtime.atn.ParserATNSimulator;
import org.antlr.v4.runtime.atn.PredictionContextCache;
import org.antlr.v4.runtime.dfa.DFA;
import org.antlr.v4.runtime.dfa.DFAState;

/**
 * ANTLR's looking ahead, within the limits. It takes exponential time where readings multiply, and
 * recurses on what is nested in the tokens ahead before the parser has entered any of it.
 */
final class Prediction extends ParserATNSimulator {
  /** Leaving a level of nesting takes at most this many calls. */
  private static final int CALLS_PER_LEVEL = 6;

  /** What a short prediction leaves in memory is too little to count. */
  private static final int SHORT = 20_000;

  private final Budget budget;
  private int work;
  private int calls;

  Prediction(Parser parser, DFA[] decisions, Budget budget) {
    super(parser, parser.getATN(), decisions, new PredictionContextCache());
    this.budget = budget;
  }

  @Override
  public int adaptivePredict(TokenStream input, int decision, ParserRuleContext outer) {
    work = 0;
    return super.adaptivePredict(input, decision, outer);
  }

  @Override
  protected DFAState getExistingTargetState(DFAState previous, int token) {
    budget.charge(Cost.COPY, 1, Trees.token(_input.LT(1)).span());
    return super.getExistingTargetState(previous, token);
  }

  @Override
  protected DFAState addDFAState(DFA dfa, DFAState state) {
    if (!dfa.states.containsKey(state)) {
      budget.charge(Cost.ENTRY, 8L + state.configs.size());
    }
    return super.addDFAState(dfa, state);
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
    budget.charge(++work > SHORT ? Cost.ENTRY : Cost.VISIT, 2);
    budget.require(Limit.NESTING, ++calls / CALLS_PER_LEVEL);
    super.closureCheckingStopState(
        config, configs, busy, collectPredicates, fullContext, depth, treatEofAsEpsilon);
    calls--;
  }
}
