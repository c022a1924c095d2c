package dev.lowergen.model;

/** The action tables, as a reader would divide the rows. */
public enum ActionTable {
  OPERATIONS("Operations"),
  EXTENDING_LOADS("Extending loads"),
  ATOMIC_LOADS("Atomic extending loads"),
  TRUNCATING_STORES("Truncating stores"),
  INDEXED("Indexed accesses"),
  CONDITION_CODES("Condition codes");

  private final String title;

  ActionTable(String title) {
    this.title = title;
  }

  public static ActionTable of(Row row) {
    if (row instanceof Row.LoadExt load) {
      return load.atomic() ? ATOMIC_LOADS : EXTENDING_LOADS;
    } else if (row instanceof Row.TruncStore) {
      return TRUNCATING_STORES;
    } else if (row instanceof Row.Indexed) {
      return INDEXED;
    }
    return row instanceof Row.Condition ? CONDITION_CODES : OPERATIONS;
  }

  public String title() {
    return title;
  }
}
