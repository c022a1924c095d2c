package dev.lowergen.runtime;

/** Some registers of one legal type. */
record Registers(EVT type, int count) {
  private static final int MOST_STEPS = 64;

  /** Those that a value ends up in, after all its type actions. */
  static Registers holding(EVT value, TypeTables tables) {
    EVT type = value;
    int count = 1;
    for (int steps = 0; !tables.isTypeLegal(type); steps++) {
      if (steps == MOST_STEPS || !type.isNumeric()) {
        throw new IllegalStateException(
            "the type actions never lead " + value + " to a legal type");
      } else if (type.isFloatingPoint() && !type.isVector()) {
        type = type.changeTypeToInteger();
      } else {
        TypeConversion step = tables.getTypeConversion(type);
        count *=
            switch (step.action()) {
              case TYPE_EXPAND_INTEGER, TYPE_SPLIT_VECTOR -> 2;
              case TYPE_SCALARIZE_VECTOR -> type.getLaneCount();
              default -> 1;
            };
        type = step.type();
      }
    }
    return new Registers(type, count);
  }
}
