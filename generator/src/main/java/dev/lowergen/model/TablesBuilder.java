package dev.lowergen.model;

import java.util.Collection;

/** Applies effects in order, and hands out the finished tables once. */
public final class TablesBuilder {
  private final Tables tables;
  private boolean finished;

  public TablesBuilder(String name, Collection<DeclaredOpcode> declared) {
    this.tables = new Tables(name, declared);
  }

  /** The tables as they stand, for rules that read them. */
  public Tables current() {
    return tables;
  }

  public void apply(Effect effect) {
    if (finished) {
      throw new IllegalStateException("the tables are finished");
    }
    tables.apply(effect);
  }

  public Tables finish() {
    finished = true;
    tables.finish();
    return tables;
  }
}
