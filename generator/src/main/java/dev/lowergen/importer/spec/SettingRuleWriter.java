package dev.lowergen.importer.spec;

import dev.lowergen.model.setting.PerAddressSpace;
import dev.lowergen.model.setting.Setting;
import dev.lowergen.model.table.Effect;
import java.util.List;

/** Writes the rule that gives a value to a setting that has a hook. */
public final class SettingRuleWriter {
  private SettingRuleWriter() {}

  public static void write(Effect.Assign<?, ?> entry, SpecText text) {
    String rule = entry.setting().ruleName();
    List<?> keys = entry.keys();
    Object value =
        entry.value() instanceof Setting.Symbol symbol
            ? symbol.name().map(SpecText::quoted).orElse("none")
            : entry.value();
    if (keys.isEmpty()) {
      return;
    } else if (entry.setting().impliedKey().filter(keys::contains).isPresent()) {
      text.rule(rule, value);
    } else if (keys.get(0) instanceof PerAddressSpace) {
      text.rule(rule, value, keys);
    } else {
      text.rule(rule, keys, value);
    }
  }
}
