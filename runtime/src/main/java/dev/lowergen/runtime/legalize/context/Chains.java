package dev.lowergen.runtime.legalize.context;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.Terms;
import dev.lowergen.runtime.util.Lists;
import java.util.List;

/** Plain loads and stores, and their chains, as terms. */
public final class Chains {
  private Chains() {}

  /** The value. Its result 1 is the chain. */
  public static Term load(EVT type, Term chain, Term address, MemOperand place) {
    return chain
        .terms()
        .term(chain.terms().dag().getLoad(type, chain.value(), address.value(), place).getValue(0));
  }

  /** The chain. */
  public static Term store(Term chain, Term value, Term address, MemOperand place) {
    return chain
        .terms()
        .term(chain.terms().dag().getStore(chain.value(), value.value(), address.value(), place));
  }

  /** The chain that waits for all of these; with none, the one before everything. */
  public static Term all(Terms terms, List<Term> chains) {
    return terms.term(terms.dag().getTokenFactor(Lists.map(chains, Term::value)));
  }

  public static Term start(Terms terms) {
    return terms.term(terms.dag().getEntryNode());
  }
}
