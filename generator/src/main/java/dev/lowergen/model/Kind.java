package dev.lowergen.model;

import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.RTLIB;
import java.util.List;
import java.util.Optional;

/**
 * A kind of single value.
 *
 * @param name how a declaration spells it
 * @param noun how a message speaks of it
 * @param javaType what an atom of this kind holds
 */
public record Kind<T>(String name, String noun, Class<T> javaType) implements FieldType {
  public static final Kind<Boolean> BIT = new Kind<>("bit", "a bit", Boolean.class);
  public static final Kind<Long> INT = new Kind<>("int", "a number", Long.class);
  public static final Kind<String> STRING = new Kind<>("string", "a string", String.class);

  /** A type that has cells, be it a constant of {@link MVT} or not. */
  public static final Kind<EVT> TYPE = new Kind<>("MVT", "a value type", EVT.class);

  public static final Kind<EVT> ANY_TYPE = new Kind<>("EVT", "a value type", EVT.class);
  public static final Kind<Opcode> OPCODE = new Kind<>("Opcode", "an opcode", Opcode.class);
  public static final Kind<LegalizeAction> ACTION = of(LegalizeAction.class, "an action");
  public static final Kind<LegalizeTypeAction> TYPE_ACTION =
      of(LegalizeTypeAction.class, "a type action");
  public static final Kind<CondCode> COND_CODE = of(CondCode.class, "a condition code");
  public static final Kind<LoadExtType> LOAD_EXT = of(LoadExtType.class, "a load extension");
  public static final Kind<MemIndexedMode> INDEXED_MODE =
      of(MemIndexedMode.class, "an indexed mode");
  public static final Kind<BooleanContent> BOOLEAN_CONTENT =
      of(BooleanContent.class, "a boolean content");
  public static final Kind<RTLIB> LIBCALL = of(RTLIB.class, "a library call");

  public static final List<Kind<?>> ALL =
      List.of(
          BIT,
          INT,
          STRING,
          ANY_TYPE,
          TYPE,
          OPCODE,
          ACTION,
          TYPE_ACTION,
          COND_CODE,
          LOAD_EXT,
          INDEXED_MODE,
          BOOLEAN_CONTENT,
          LIBCALL);

  private static <T> Kind<T> of(Class<T> type, String noun) {
    return new Kind<>(type.getSimpleName(), noun, type);
  }

  /** Whether its values must also have cells in the def's release. */
  public boolean needsCells() {
    return equals(TYPE);
  }

  /** The kind of an atom. For a type it is {@link #ANY_TYPE}. */
  public static Kind<?> of(Value.Atom atom) {
    return ALL.stream()
        .filter(k -> k.javaType.isInstance(atom.content()))
        .findFirst()
        .orElseThrow();
  }

  /** The content of a value of this kind. As in TableGen, bits and the numbers 0 and 1 convert. */
  public Optional<T> from(Value value) {
    if (!(value instanceof Value.Atom atom)) {
      return Optional.empty();
    }
    Object content = atom.content();
    if (javaType == Boolean.class
        && content instanceof Long number
        && (number == 0 || number == 1)) {
      content = number == 1;
    } else if (javaType == Long.class && content instanceof Boolean bit) {
      content = bit ? 1L : 0L;
    }
    return javaType.isInstance(content) ? Optional.of(javaType.cast(content)) : Optional.empty();
  }

  @Override
  public String toString() {
    return name;
  }
}
