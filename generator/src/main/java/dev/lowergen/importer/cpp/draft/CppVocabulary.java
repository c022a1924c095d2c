package dev.lowergen.importer.cpp.draft;

import static java.util.Objects.requireNonNull;

import dev.lowergen.eval.names.LlvmNames;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.model.Base;
import dev.lowergen.model.key.TypeGroup;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.model.table.Effect;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.Release;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The constants of LLVM's enumerations and their numbers, for one base and a target's own types.
 */
public final class CppVocabulary {
  private static final Map<String, Plain> ENDS =
      Map.of(
          "BUILTIN_OP_END", Plain.OPCODE,
          "SETCC_INVALID", Plain.COND_CODE,
          "LAST_LOADEXT_TYPE", Plain.LOAD_EXT,
          "LAST_INDEXED_MODE", Plain.INDEXED_MODE,
          "UNKNOWN_LIBCALL", Plain.LIBCALL,
          "VALUETYPE_SIZE", Plain.SIMPLE_TYPE);

  private final Base base;
  private final Release release;
  private final Map<String, SpecExpr> constants = new HashMap<>();

  public CppVocabulary(Base base, Collection<EVT> ownTypes) {
    this.base = base;
    this.release = base.release().withTypes(List.copyOf(ownTypes));
    for (Plain kind : Plain.values()) {
      for (int number = kind.first(); number <= last(kind); number++) {
        constants.put(
            namespace(kind) + members(kind).get(number - kind.first()), constant(kind, number));
      }
    }
    ENDS.forEach(this::addEnd);
    constants.put("MVT::INVALID_SIMPLE_VALUE_TYPE", constant(Plain.SIMPLE_TYPE, 0));
    for (TypeGroup group : TypeGroup.values()) {
      addBounds(group == TypeGroup.ALL ? "" : group.name() + "_", group.in(release));
    }
  }

  private void addEnd(String word, Plain kind) {
    int end = last(kind) + 1;
    // A spec may declare opcodes beyond its release's.
    String text = kind == Plain.OPCODE ? "!size(ISD::all_opcodes())" : Integer.toString(end);
    constants.put(
        namespace(kind) + word, SpecExpr.of(text, new ExprKind.EnumEnd(kind)).withBounds(end, end));
  }

  private void addBounds(String group, List<EVT> types) {
    if (!types.isEmpty()) {
      constants.put("MVT::FIRST_" + group + "VALUETYPE", constantOf(types.get(0)));
      constants.put("MVT::LAST_" + group + "VALUETYPE", constantOf(types.get(types.size() - 1)));
    }
  }

  private SpecExpr constantOf(EVT type) {
    return requireNonNull(constants.get("MVT::" + type));
  }

  public Base base() {
    return base;
  }

  /** The base's release, with the target's own types. */
  public Release release() {
    return release;
  }

  public List<EVT> ownTypes() {
    return release.types().stream().filter(type -> !base.release().hasCells(type)).toList();
  }

  /** The answer of {@code softPromoteHalfType} where no backend overrides it. */
  public boolean softPromotesHalf() {
    return base.defaults().stream()
        .anyMatch(
            write ->
                write.effect() instanceof Effect.Assign<?, ?> set
                    && set.setting() == Settings.SOFT_PROMOTE_HALF
                    && set.value().equals(true));
  }

  /** A constant in {@code ISD}, {@code MVT}, {@code RTLIB} or {@code TargetLowering}. */
  public Optional<SpecExpr> constant(String namespace, String word) {
    return Optional.ofNullable(constants.get(namespace + "::" + word));
  }

  /** The constant with a number, or {@code none} for the invalid type's. */
  public SpecExpr constant(Plain kind, long number) {
    if (number < kind.first()) {
      return SpecExpr.of("none", kind).withBounds(number, number);
    }
    Object constant = members(kind).get((int) number - kind.first());
    return SpecExpr.of((kind == Plain.LIBCALL ? "RTLIB::" : "") + constant, kind)
        .withBounds(number, number);
  }

  /** The number of an enumeration's last constant. */
  public int last(Plain kind) {
    return kind.first() + members(kind).size() - 1;
  }

  /** Whether a word is an opcode or a type in the spec, and so cannot name anything else there. */
  public boolean isReserved(String word) {
    return LlvmNames.isReserved(word)
        || constants.containsKey("ISD::" + word)
        || constants.containsKey("MVT::" + word);
  }

  private List<?> members(Plain kind) {
    return switch (kind) {
      case SIMPLE_TYPE -> release.types();
      case OPCODE -> base.opcodes();
      default -> kind.constants;
    };
  }

  private static String namespace(Plain kind) {
    return switch (kind) {
      case SIMPLE_TYPE -> "MVT::";
      case LIBCALL -> "RTLIB::";
      case ACTION, TYPE_ACTION, BOOLEAN_CONTENT -> "TargetLowering::";
      default -> "ISD::";
    };
  }
}
