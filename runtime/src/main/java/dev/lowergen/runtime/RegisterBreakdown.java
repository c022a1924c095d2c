package dev.lowergen.runtime;

/** The registers that hold a value: {@code count} of them, all of one legal type. */
record RegisterBreakdown(EVT type, int count) {
  private static final int MOST_STEPS = 64;

  /** Follows a type's actions until they reach a legal type, and counts the parts on the way. */
  static RegisterBreakdown holding(EVT value, TypeTables tables) {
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
    return new RegisterBreakdown(type, count);
  }
}
