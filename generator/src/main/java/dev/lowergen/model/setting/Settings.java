package dev.lowergen.model.setting;

import static dev.lowergen.model.setting.Setting.Subject.CALLS;
import static dev.lowergen.model.setting.Setting.Subject.LAYOUT;
import static dev.lowergen.model.setting.Setting.Subject.LIBRARY;
import static dev.lowergen.model.setting.Setting.Subject.TYPES;
import static dev.lowergen.model.setting.SettingDomains.ADDRESS_SPACE;
import static dev.lowergen.model.setting.SettingDomains.ALIGNMENT;
import static dev.lowergen.model.setting.SettingDomains.COMPARISON_ROUTINE;
import static dev.lowergen.model.setting.SettingDomains.FLOAT;
import static dev.lowergen.model.setting.SettingDomains.HELD;
import static dev.lowergen.model.setting.SettingDomains.INTEGER;
import static dev.lowergen.model.setting.SettingDomains.NO_KEY;
import static dev.lowergen.model.setting.SettingDomains.REGISTERS;
import static dev.lowergen.model.setting.SettingDomains.SCALAR;
import static dev.lowergen.model.setting.SettingDomains.SIGN_TEST;
import static dev.lowergen.model.setting.SettingDomains.SPACE_NUMBER;
import static dev.lowergen.model.setting.SettingDomains.TYPE_IN_SPACE;
import static dev.lowergen.model.setting.SettingDomains.VECTOR;
import static dev.lowergen.model.setting.SettingDomains.VECTOR_ACTION;
import static dev.lowergen.model.setting.SettingDomains.WHOLE_BYTES;
import static dev.lowergen.model.setting.SettingDomains.integerOfAtLeast;

import dev.lowergen.model.key.Domain;
import dev.lowergen.model.key.Key;
import dev.lowergen.model.setting.PerAddressSpace.AddressSpace;
import dev.lowergen.model.setting.PerAddressSpace.TypeInSpace;
import dev.lowergen.model.setting.Setting.Compared;
import dev.lowergen.model.setting.Setting.Only;
import dev.lowergen.model.setting.Setting.Registers;
import dev.lowergen.model.setting.Setting.Symbol;
import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.runtime.TypeConversion;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The description of each {@link Setting}. */
public final class Settings {
  private static final List<Setting<?, ?>> LISTED = new ArrayList<>();
  private static final Key<RTLIB> CALL = new Key<>("call", Domain.ROUTINE);

  /** Most type actions are derived. An entry here overrides one. */
  public static final Setting<EVT, TypeConversion> TYPE_CONVERSION =
      setting(TYPES, Domain.TYPE, Domain.unlisted("type action", TypeConversion.class))
          .named("type", "Type actions")
          .rule("setTypeAction(types, typeAction, to)")
          .example("i8")
          .inEveryDump()
          .lookUp("getTypeAction", Key.TYPE)
          .lookUp("getTypeToTransformTo", Key.TYPE)
          .answer(SettingLookUps::describeTypeAction);

  public static final Setting<Compared, BooleanContent> BOOLEAN_CONTENTS =
      setting(
              TYPES,
              Domain.ofEnum("kind of comparison", Compared.class),
              Domain.ofEnum("boolean content", BooleanContent.class))
          .named("boolean", "Boolean contents")
          .rule("setBooleanContents(integers, floats?)")
          .example("vector")
          .inEveryDump()
          .lookUp(
              "getBooleanContents",
              new Key<>("isVector", Domain.BIT),
              new Key<>("isFloat", Domain.BIT))
          .answer(SettingLookUps::getBooleanContents);

  public static final Setting<Opcode, Boolean> COMBINE =
      setting(TYPES, Domain.OPCODE, Domain.BIT)
          .named("combine", "Combines")
          .rule("setTargetDAGCombine(opcodes)")
          .function("hasTargetDAGCombine(opcode)")
          .example("ADD")
          .inEveryDump()
          .lookUp("hasTargetDAGCombine", new Key<>("opcode", Domain.OPCODE))
          .answer(SettingLookUps::hasTargetDAGCombine);

  /**
   * A type is legal if it has an entry here. A dump says which are, but has no names for their
   * classes.
   */
  public static final Setting<EVT, String> REGISTER_CLASS =
      setting(TYPES, Domain.TYPE, Domain.unlisted("name", String.class))
          .named("registerclass", "Register classes")
          .rule("addRegisterClass(types, name)")
          .example("i32")
          .lookUp("isTypeLegal", Key.TYPE)
          .lookUp("getRegClassFor", Key.TYPE)
          .answer(SettingLookUps::getRegClassFor);

  public static final Setting<EVT, LegalizeTypeAction> PREFERRED_VECTOR_ACTION =
      setting(TYPES, VECTOR, VECTOR_ACTION)
          .named("preference", "Preferred vector actions")
          .rule("setPreferredVectorAction(vectors, typeAction)")
          .function("getPreferredVectorAction(type)")
          .example("v2i8")
          .hook("getPreferredVectorAction")
          .answer(SettingLookUps::getPreferredVectorAction);

  public static final Setting<Only, Boolean> SOFT_PROMOTE_HALF =
      setting(TYPES, NO_KEY, Domain.BIT)
          .named("softpromotehalf", "Soft-promoted half")
          .rule("setSoftPromoteHalfType(soft)")
          .hook("softPromoteHalfType")
          .answer((tables, key) -> tables.softPromoteHalfType());

  public static final Setting<Only, Boolean> LITTLE_ENDIAN =
      setting(LAYOUT, NO_KEY, Domain.BIT)
          .named("littleendian", "Little-endian")
          .rule("setLittleEndian(little)")
          .hook("isLittleEndian")
          .lookUp("isLittleEndian")
          .answer((tables, key) -> tables.isLittleEndian());

  public static final Setting<AddressSpace, EVT> POINTER_TYPE =
      setting(LAYOUT, ADDRESS_SPACE, INTEGER)
          .named("pointer", "Pointer types")
          .rule("setPointerTy(integer, addressSpaces?)")
          .example("[SPACE]")
          .hook("getPointerTy")
          .lookUp("getPointerTy", SPACE_NUMBER)
          .lookUp("getAddressSpaces")
          .answer((tables, key) -> tables.getPointerTy(key.space()));

  public static final Setting<Only, EVT> SHIFT_AMOUNT_TYPE =
      setting(LAYOUT, NO_KEY, INTEGER)
          .named("shiftamount", "Shift amount type")
          .rule("setScalarShiftAmountTy(integer)")
          .hook("getScalarShiftAmountTy")
          .lookUp("getScalarShiftAmountTy")
          .answer((tables, key) -> tables.getScalarShiftAmountTy());

  /** An entry holds the type of one lane of the result. */
  public static final Setting<EVT, EVT> SETCC_RESULT_TYPE =
      setting(LAYOUT, Domain.TYPE.showing(EVT::isNumeric), INTEGER)
          .named("setccresult", "Comparison results")
          .rule("setSetCCResultType(compared, integer)")
          .example("f32")
          .hook("getSetCCResultType")
          .lookUp("getSetCCResultScalarType", new Key<>("compared", Domain.TYPE))
          .answer(SettingLookUps::getSetCCResultType);

  public static final Setting<TypeInSpace, Integer> MINIMUM_ALIGNMENT =
      setting(LAYOUT, TYPE_IN_SPACE, ALIGNMENT)
          .named("alignment", "Least alignments")
          .rule("allowMisalignedMemoryAccesses(types, alignment?, addressSpaces?)")
          .example("i64 [SPACE]")
          .lookUp("getMinimumAlignment", new Key<>("memory", Domain.TYPE), SPACE_NUMBER)
          .answer((tables, key) -> tables.getMinimumAlignment(key.type(), key.space()));

  public static final Setting<Only, EVT> NARROWEST_ATOMIC =
      setting(LAYOUT, NO_KEY, WHOLE_BYTES)
          .named("narrowestatomic", "Narrowest atomic update")
          .rule("setNarrowestAtomicTy(integer)")
          .lookUp("getNarrowestAtomicTy")
          .answer((tables, key) -> tables.getNarrowestAtomicTy());

  public static final Setting<RTLIB, Symbol> LIBCALL_NAME =
      setting(LIBRARY, Domain.ROUTINE, Domain.unlisted("name", Symbol.class))
          .named("libcall", "Library calls")
          .rule("setLibcallName(calls, name)")
          .function("getLibcallName(call)")
          .example("MUL_I64")
          .hook("getLibcallName")
          .lookUp("getLibcallName", CALL)
          .answer(SettingLookUps::getLibcallName);

  public static final Setting<Only, EVT> INT_TYPE =
      setting(LIBRARY, NO_KEY, integerOfAtLeast(Short.SIZE))
          .named("int", "C's int")
          .rule("setIntTy(integer)")
          .hook("getIntTy")
          .lookUp("getIntTy")
          .answer((tables, key) -> tables.getIntTy());

  public static final Setting<Only, EVT> LONG_DOUBLE_TYPE =
      setting(LIBRARY, NO_KEY, FLOAT)
          .named("longdouble", "C's long double")
          .rule("setLongDoubleTy(float)")
          .hook("getLongDoubleTy")
          .lookUp("getLongDoubleTy")
          .answer((tables, key) -> tables.getLongDoubleTy());

  public static final Setting<Only, EVT> CMP_LIBCALL_RETURN_TYPE =
      setting(LIBRARY, NO_KEY, integerOfAtLeast(Byte.SIZE))
          .named("cmplibcalltype", "Result of comparison routines")
          .rule("setCmpLibcallReturnType(integer)")
          .hook("getCmpLibcallReturnType")
          .lookUp("getCmpLibcallReturnType")
          .answer((tables, key) -> tables.getCmpLibcallReturnType());

  public static final Setting<RTLIB, CondCode> CMP_LIBCALL_CC =
      setting(LIBRARY, COMPARISON_ROUTINE, SIGN_TEST)
          .named("cmplibcallcc", "Tests of comparison routines")
          .rule("setCmpLibcallCC(calls, code)")
          .function("getCmpLibcallCC(call)")
          .example("OEQ_F32")
          .hook("getCmpLibcallCC")
          .lookUp("getCmpLibcallCC", CALL)
          .answer(SettingLookUps::getCmpLibcallCC);

  /** Whether an unsigned argument of a routine is sign-extended too. */
  public static final Setting<EVT, Boolean> LIBCALL_SIGN_EXTENSION =
      setting(LIBRARY, INTEGER, Domain.BIT)
          .named("signextend", "Sign-extended unsigned arguments")
          .rule("setSignExtendTypeInLibCall(integers, always)")
          .example("i32")
          .hook("shouldSignExtendTypeInLibCall")
          .lookUp("shouldSignExtendTypeInLibCall", Key.TYPE, new Key<>("isSigned", Domain.BIT))
          .answer((tables, type) -> tables.shouldSignExtendTypeInLibCall(type, false));

  public static final Setting<EVT, Registers> ARGUMENT_REGISTERS =
      setting(CALLS, HELD, REGISTERS)
          .named("arguments", "Argument registers")
          .rule("setArgumentRegisters(types, names)")
          .example("i32")
          .lookUp("getArgumentRegisters", Key.TYPE)
          .answer(
              (tables, type) -> registersIfLegal(tables, type, tables.getArgumentRegisters(type)));

  public static final Setting<EVT, Registers> RESULT_REGISTERS =
      setting(CALLS, HELD, REGISTERS)
          .named("results", "Result registers")
          .rule("setResultRegisters(types, names)")
          .example("i32")
          .lookUp("getResultRegisters", Key.TYPE)
          .answer(
              (tables, type) -> registersIfLegal(tables, type, tables.getResultRegisters(type)));

  public static final Setting<EVT, EVT> PASSED_AS =
      setting(CALLS, SCALAR, INTEGER)
          .named("passedas", "Scalars passed as integers")
          .rule("setPassedAs(scalars, integer)")
          .example("f32")
          .lookUp("getPassedAs", Key.TYPE)
          .answer(SettingLookUps::getPassedAs);

  public static final Setting<Only, Boolean> ALIGNED_PAIRS =
      setting(CALLS, NO_KEY, Domain.BIT)
          .named("alignedpairs", "Aligned register pairs")
          .rule("setAlignedRegisterPairs(aligned)")
          .lookUp("alignsRegisterPairs")
          .answer((tables, key) -> tables.alignsRegisterPairs());

  public static final Setting<Only, Integer> MOST_ARGUMENT_PARTS =
      setting(CALLS, NO_KEY, Domain.unlisted("number", Integer.class))
          .named("argumentparts", "Most parts of an argument")
          .rule("setMostArgumentParts(parts)")
          .lookUp("getMostArgumentParts")
          .answer((tables, key) -> tables.getMostArgumentParts());

  public static final Setting<Only, Integer> STACK_ALIGNMENT =
      setting(CALLS, NO_KEY, ALIGNMENT.where(bytes -> bytes <= 64, "expected at most 64, found %s"))
          .named("stackalignment", "Stack alignment")
          .rule("setStackAlignment(bytes)")
          .lookUp("getStackAlignment")
          .answer((tables, key) -> tables.getStackAlignment());

  /** In the order of a diff or a report. */
  public static final List<Setting<?, ?>> ALL = List.copyOf(LISTED);

  private Settings() {}

  /** Only legal types take registers. */
  private static Optional<Registers> registersIfLegal(
      SettingLookUps tables, EVT type, List<String> names) {
    return tables.isTypeLegal(type) ? Optional.of(new Registers(names)) : Optional.empty();
  }

  private static <K, V> SettingBuilder<K, V> setting(
      Setting.Subject subject, Domain<K> keys, Domain<V> values) {
    return new SettingBuilder<>(LISTED, subject, keys, values);
  }
}
