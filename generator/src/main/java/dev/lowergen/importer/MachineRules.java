package dev.lowergen.importer;

import dev.lowergen.model.Effect;
import dev.lowergen.model.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The rules at the top of an imported spec, for what a backend keeps outside its tables: the byte
 * order, and the types of pointers, shift amounts and comparisons. What the input does not say is
 * assumed, and marked so.
 */
public final class MachineRules {
  /** The class that holds the rules in a spec with defs. */
  public static final String CLASS = "DataLayout";

  static final List<Setting<?, ?>> SETTINGS =
      List.of(
          Setting.LITTLE_ENDIAN,
          Setting.POINTER_TYPE,
          Setting.SHIFT_AMOUNT_TYPE,
          Setting.SETCC_RESULT_TYPE);

  private static final String WORD = "word";

  private final SpecText text = new SpecText();
  private final List<String> assumed = new ArrayList<>();

  /** {@code word} spells the widest legal integer, if there is one. */
  MachineRules(List<Effect.Assign<?, ?>> given, Optional<String> word) {
    List<Setting<?, ?>> open = new ArrayList<>(SETTINGS);
    given.forEach(entry -> open.remove(entry.setting()));
    text.section("Assumed, as the input does not say. Correct what is wrong for this machine.");
    if (open.contains(Setting.LITTLE_ENDIAN)) {
      text.rule("setLittleEndian", true);
      assumed.add("little-endian");
    }
    word.ifPresent(type -> assumeTypes(open, type));
    text.section("The machine's layout");
    given.forEach(entry -> SettingRules.write(entry, text));
  }

  private void assumeTypes(List<Setting<?, ?>> open, String word) {
    // Whether a def has a legal integer at all can depend on its fields.
    boolean isVariable = word.equals(WORD);
    String guard = isVariable ? "if isTypeLegal(word) then " : "";
    String type = isVariable ? "word-sized" : word;
    if (open.contains(Setting.POINTER_TYPE)) {
      text.rule(guard + "setPointerTy", word);
      assumed.add(type + " pointers");
    }
    if (open.contains(Setting.SHIFT_AMOUNT_TYPE)) {
      text.rule(guard + "setScalarShiftAmountTy", word);
      assumed.add(type + " shift amounts");
    }
    if (open.contains(Setting.SETCC_RESULT_TYPE)) {
      text.rule(guard + "setSetCCResultType", "[i1...i128, MVT::fp_valuetypes()]", word);
      assumed.add(type + " comparison results");
    }
  }

  /** For a spec of bare rules. */
  Imported addTo(Imported imported) {
    return insert(text.toString(), imported);
  }

  /**
   * For a spec whose defs have {@link #CLASS} as their last parent, and so know their registers.
   */
  static Imported addAsClass(List<Effect.Assign<?, ?>> given, Imported imported) {
    MachineRules rules = new MachineRules(given, Optional.of(WORD));
    String body =
        "// The widest legal integer\n"
            + "defvar word = isTypeLegal(i64) ? i64 : isTypeLegal(i32) ? i32 : isTypeLegal(i16) ? i16 : i8;\n"
            + rules.text;
    return rules.insert(
        "\nclass " + CLASS + " {\n" + body.replaceAll("(?m)^(?=.)", "  ") + "}\n", imported);
  }

  /** Puts text after the comment that a spec starts with. */
  private Imported insert(String rules, Imported imported) {
    String spec = imported.spec();
    int top = 0;
    while (spec.startsWith("//", top)) {
      top = spec.indexOf('\n', top) + 1;
    }
    return new Imported(
        spec.substring(0, top) + rules + spec.substring(top),
        imported.summary(),
        imported.found(),
        assumed);
  }
}
