package dev.lowergen.emit;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.model.Effect;
import dev.lowergen.model.Target;
import dev.lowergen.model.Write;
import java.util.Optional;

/**
 * A class file cannot hold a string as long as a spec's may be. Fields have a lower limit already.
 */
final class LongStrings {
  private LongStrings() {}

  static void check(Target target, Diagnostics diagnostics) {
    for (Write write : target.writes()) {
      if (nameIn(write.effect()).length() > Limit.JAVA_STRING.value()) {
        diagnostics.report(Limit.JAVA_STRING.exceededAt(write.rule()));
      }
    }
  }

  private static String nameIn(Effect effect) {
    if (effect instanceof Effect.RegisterClass registers) {
      return registers.name();
    }
    return effect instanceof Effect.Assign<?, ?> assign
            && assign.value() instanceof Optional<?> symbol
        ? symbol.map(Object::toString).orElse("")
        : "";
  }
}
