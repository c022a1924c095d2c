package dev.lowergen.model.table;

import dev.lowergen.model.key.DeclaredOpcode;
import dev.lowergen.runtime.Release;
import dev.lowergen.runtime.rewrite.RuleSet;
import java.util.Collection;

/** Applies effects in order, and hands out the finished tables once. */
public final class TablesBuilder {
  private final FixedCells cells;
  private final Tables tables;
  private boolean finished;

  public TablesBuilder(String name, Release release, Collection<DeclaredOpcode> declared) {
    this.cells = new FixedCells(release);
    this.tables = new Tables(name, release, declared, cells);
  }

  /** The tables as they stand, for rules that read them. */
  public Tables current() {
    return tables;
  }

  public void apply(Effect effect) {
    if (finished) {
      throw new IllegalStateException("the tables are finished");
    }
    cells.apply(effect);
  }

  public Tables finish() {
    return finish(RuleSet.NONE);
  }

  /** Like {@link #finish()}, for a def that has rewrite rules. */
  public Tables finish(RuleSet rules) {
    finished = true;
    cells.compact();
    tables.finish(rules);
    return tables;
  }
}
