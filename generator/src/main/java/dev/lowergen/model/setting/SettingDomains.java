package dev.lowergen.model.setting;

import dev.lowergen.model.key.Domain;
import dev.lowergen.model.key.Key;
import dev.lowergen.model.setting.PerAddressSpace.AddressSpace;
import dev.lowergen.model.setting.PerAddressSpace.TypeInSpace;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.runtime.typing.TypeClass;
import java.util.List;
import java.util.stream.Stream;

/** The keys and values that {@link Settings} take, beyond those that {@link Domain} has. */
final class SettingDomains {
  static final Domain<Setting.Only> NO_KEY = Domain.ofEnum("key", Setting.Only.class);

  static final Domain<EVT> INTEGER =
      Domain.TYPE.where(EVT::isScalarInteger, "expected a scalar integer type, found %s");

  static final Domain<EVT> FLOAT =
      Domain.TYPE.where(TypeClass.SCALAR_FLOAT::contains, "expected a scalar float type, found %s");

  static final Domain<EVT> VECTOR = Domain.TYPE.where(EVT::isVector, "%s is not a vector");

  static final Domain<EVT> SCALAR =
      Domain.TYPE.where(
          type -> type.isNumeric() && !type.isVector(),
          "expected a scalar integer or float type, found %s");
  static final Domain<EVT> HELD =
      Domain.TYPE.where(type -> type.getSizeInBits() > 0, "no register can hold %s");
  static final Domain<EVT> WHOLE_BYTES =
      integerOfAtLeast(Byte.SIZE)
          .where(
              type -> Integer.bitCount(type.getSizeInBits()) == 1,
              "expected a size that is a power of two, found %s");
  static final Domain<Setting.Registers> REGISTERS =
      Domain.unlisted("list of registers", Setting.Registers.class);
  static final Domain<LegalizeTypeAction> VECTOR_ACTION =
      Domain.ofEnum("type action", LegalizeTypeAction.class)
          .where(SettingDomains::appliesToVectors, "%s does not apply to vectors");

  static final Domain<RTLIB> COMPARISON_ROUTINE =
      Domain.ROUTINE.where(call -> call.defaultResultTest().isPresent(), "%s is not a comparison");

  static final Domain<CondCode> SIGN_TEST =
      Domain.CONDITION_CODE.where(
          CondCode::testsSign, "expected SETEQ, SETNE, SETLT, SETLE, SETGT or SETGE, found %s");

  static final Domain<Integer> ALIGNMENT =
      Domain.unlisted("alignment", Integer.class)
          .where(
              bytes -> Integer.bitCount(bytes) == 1,
              "an alignment is a power of two, and %s is not");

  /** Any number is an address space, so this lists just the key for those that no rule names. */
  static final Domain<AddressSpace> ADDRESS_SPACE =
      Domain.of(
          "address space",
          AddressSpace.class,
          release -> List.of(new AddressSpace(PerAddressSpace.OTHERS)));

  /** Likewise, for each type. */
  static final Domain<TypeInSpace> TYPE_IN_SPACE =
      Domain.ofTables(
              "type",
              TypeInSpace.class,
              tables ->
                  Domain.TYPE.values(tables).stream()
                      .map(type -> new TypeInSpace(type, PerAddressSpace.OTHERS))
                      .toList())
          .showing(key -> key.type().isNumeric());

  /** As a look-up takes it: one number for all that no rule names, and then those that one does. */
  static final Key<Integer> SPACE_NUMBER =
      new Key<>(
          "addressSpace",
          Domain.ofTables(
              "address space",
              Integer.class,
              tables ->
                  Stream.concat(
                          Stream.of(PerAddressSpace.OTHERS), tables.getAddressSpaces().stream())
                      .toList()));

  private SettingDomains() {}

  static Domain<EVT> integerOfAtLeast(int bits) {
    return INTEGER.where(
        type -> type.getSizeInBits() >= bits,
        "expected an integer of at least " + bits + " bits, found %s");
  }

  private static boolean appliesToVectors(LegalizeTypeAction action) {
    return switch (action) {
      case TYPE_LEGAL,
          TYPE_PROMOTE_INTEGER,
          TYPE_WIDEN_VECTOR,
          TYPE_SPLIT_VECTOR,
          TYPE_SCALARIZE_VECTOR ->
          true;
      default -> false;
    };
  }
}
