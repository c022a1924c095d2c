package dev.lowergen.prove.symbolic;

import dev.lowergen.prove.smt.SmtTerm;
import dev.lowergen.prove.smt.TermPool;
import dev.lowergen.runtime.bits.Algebra;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** The algebra of one run on terms. Junk is a new variable, and undefined behaviour a condition. */
public final class SymbolicAlgebra implements Algebra<SmtTerm> {
  final TermPool pool;
  private final List<SmtTerm> junk = new ArrayList<>();
  private SmtTerm undefined;

  SymbolicAlgebra(TermPool pool) {
    this.pool = pool;
    this.undefined = pool.truth(false);
  }

  /** The variables that stand for its junk. */
  public List<SmtTerm> allJunk() {
    return junk;
  }

  /** Set if the run's behaviour is undefined. */
  public SmtTerm isUndefined() {
    return undefined;
  }

  @Override
  public SmtTerm constant(int width, BigInteger number) {
    return pool.constant(width, number);
  }

  @Override
  public SmtTerm junk(int width, SmtTerm used) {
    junk.add(pool.variable(width));
    return junk.get(junk.size() - 1);
  }

  @Override
  public void undefinedIf(SmtTerm condition, String reason) {
    undefined = undefined.or(condition);
  }
}
