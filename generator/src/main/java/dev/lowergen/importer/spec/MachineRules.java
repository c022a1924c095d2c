package dev.lowergen.importer.spec;

import dev.lowergen.model.key.TypeGroup;
import dev.lowergen.model.setting.Setting;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.model.table.Effect;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Release;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The rules at the top of an imported spec, for what a backend keeps outside its tables: the byte
 * order, and the types of pointers, shift amounts and comparisons. What the input does not say is
 * assumed, and marked so.
 */
public final class MachineRules {
  /** The class that holds the rules in a spec with defs. */
  public static final String CLASS = "DataLayout";

  public static final List<Setting<?, ?>> SETTINGS =
      List.of(
          Settings.LITTLE_ENDIAN,
          Settings.POINTER_TYPE,
          Settings.SHIFT_AMOUNT_TYPE,
          Settings.SETCC_RESULT_TYPE);

  private static final String WORD = "word";

  private final SpecText text;
  private final List<String> assumed = new ArrayList<>();

  /**
   * Writes the rules.
   *
   * @param given the settings that the input or the user states
   * @param word how the spec spells the widest legal integer, if there is one
   */
  public MachineRules(Release release, List<Effect.Assign<?, ?>> given, Optional<String> word) {
    text = new SpecText(release);
    List<Setting<?, ?>> open = new ArrayList<>(SETTINGS);
    given.forEach(entry -> open.remove(entry.setting()));
    text.section("Assumed, as the input does not say. Correct what is wrong for this machine.");
    if (open.contains(Settings.LITTLE_ENDIAN)) {
      text.rule("setLittleEndian", true);
      assumed.add("little-endian");
    }
    word.ifPresent(type -> assumeTypes(open, type));
    text.section("The machine's layout");
    given.forEach(entry -> SettingRuleWriter.write(entry, text));
  }

  private void assumeTypes(List<Setting<?, ?>> open, String word) {
    // Whether a def has a legal integer at all can depend on its fields.
    boolean isVariable = word.equals(WORD);
    String guard = isVariable ? "if isTypeLegal(word) then " : "";
    String type = isVariable ? "word-sized" : word;
    if (open.contains(Settings.POINTER_TYPE)) {
      text.rule(guard + "setPointerTy", word);
      assumed.add(type + " pointers");
    }
    if (open.contains(Settings.SHIFT_AMOUNT_TYPE)) {
      text.rule(guard + "setScalarShiftAmountTy", word);
      assumed.add(type + " shift amounts");
    }
    if (open.contains(Settings.SETCC_RESULT_TYPE)) {
      text.rule(
          guard + "setSetCCResultType", "[MVT::integer_valuetypes(), MVT::fp_valuetypes()]", word);
      assumed.add(type + " comparison results");
    }
  }

  /** For a spec of bare rules. */
  public Imported addTo(Imported imported) {
    return insert(text.toString(), imported);
  }

  /**
   * For a spec whose defs have {@link #CLASS} as their last parent, and so know their registers.
   */
  public static Imported addAsClass(
      Release release, List<Effect.Assign<?, ?>> given, Imported imported) {
    MachineRules rules = new MachineRules(release, given, Optional.of(WORD));
    String body =
        "// The widest legal integer\n" + "defvar word = " + word(release) + ";\n" + rules.text;
    return rules.insert(
        "\nclass " + CLASS + " {\n" + body.replaceAll("(?m)^(?=.)", "  ") + "}\n", imported);
  }

  /** As in the runtime, an integer past 64 bits is the word only if no narrower one is legal. */
  private static String word(Release release) {
    Comparator<EVT> byPreference =
        Comparator.comparingInt(
            type ->
                type.getSizeInBits() <= Long.SIZE ? -type.getSizeInBits() : type.getSizeInBits());
    List<EVT> words =
        TypeGroup.INTEGER.in(release).stream()
            .filter(type -> type.getSizeInBits() >= Byte.SIZE && !type.equals(MVT.i128))
            .sorted(byPreference)
            .toList();
    StringBuilder choice = new StringBuilder();
    for (int i = 0; i < words.size() - 1; i++) {
      choice
          .append("isTypeLegal(%1$s) ? %1$s :".formatted(words.get(i)))
          .append(i % 3 == 2 && i < words.size() - 2 ? "\n    " : " ");
    }
    return choice.append(words.isEmpty() ? MVT.i128 : words.get(words.size() - 1)).toString();
  }

  /** The types that some settings name. */
  public static List<EVT> typesIn(List<Effect.Assign<?, ?>> given) {
    return given.stream()
        .map(Effect.Assign::value)
        .filter(EVT.class::isInstance)
        .map(EVT.class::cast)
        .distinct()
        .toList();
  }

  private Imported insert(String rules, Imported imported) {
    List<String> all = Stream.concat(assumed.stream(), imported.assumed().stream()).toList();
    return new Imported(imported.spec(), imported.summary(), imported.found(), all)
        .startingWith(rules);
  }
}
