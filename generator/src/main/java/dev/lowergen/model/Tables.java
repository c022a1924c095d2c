package dev.lowergen.model;

import static dev.lowergen.runtime.LegalizeAction.CUSTOM;
import static dev.lowergen.runtime.LegalizeAction.LEGAL;
import static dev.lowergen.runtime.LegalizeAction.PROMOTE;

import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.TargetOpcode;
import dev.lowergen.runtime.TypeConversion;
import dev.lowergen.runtime.tables.PromotionSearch;
import dev.lowergen.runtime.tables.TypeActions;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/** Every cell of one target. Only a {@link TablesBuilder} writes, and not after it has finished. */
public final class Tables implements TargetLoweringBase {
  private record Promoted(Opcode opcode, MVT type) {}

  /** Legal is the first action, so a new row is Legal too. */
  private static final ActionRow ALL_LEGAL = new ActionRow(new byte[MVT.all().size()]);

  private final String name;
  private final List<Opcode> opcodes;

  /** The ordinals of the actions, by those of the types. A row that no rule wrote is missing. */
  private final Map<Row, byte[]> actions = new HashMap<>();

  private final Map<Promoted, Optional<MVT>> destinations = new HashMap<>();
  private final EnumMap<MVT, String> registerClasses = new EnumMap<>(MVT.class);
  private final Set<Opcode> combines = new HashSet<>();
  private final Settings settings = new Settings();

  /** As in LLVM, a class added after {@code computeRegisterProperties} changes no type action. */
  private Set<MVT> legalWhenComputed = registerClasses.keySet();

  private final Map<MVT, TypeConversion> conversions = new EnumMap<>(MVT.class);

  Tables(String name, Collection<DeclaredOpcode> declared) {
    this.name = name;
    this.opcodes = Stream.<Opcode>concat(Stream.of(ISD.values()), declared.stream()).toList();
  }

  void apply(Effect effect) {
    if (effect instanceof Effect.Actions set) {
      for (Row row : set.rows()) {
        byte[] cells = actions.computeIfAbsent(row, r -> new byte[MVT.all().size()]);
        for (MVT type : set.types()) {
          cells[type.ordinal()] = (byte) set.action().ordinal();
        }
      }
    } else if (effect instanceof Effect.Destination set) {
      for (Opcode opcode : set.opcodes()) {
        set.types().forEach(type -> destinations.put(new Promoted(opcode, type), set.to()));
      }
    } else if (effect instanceof Effect.RegisterClass add) {
      add.types().forEach(type -> registerClasses.put(type, add.name()));
    } else if (effect instanceof Effect.ComputeRegisterProperties) {
      legalWhenComputed = registerClasses.clone().keySet();
    } else if (effect instanceof Effect.Combine add) {
      combines.addAll(add.opcodes());
    } else {
      settings.assign((Effect.Assign<?, ?>) effect);
    }
  }

  /** Derives the type actions, and lets equal rows share an array, as no more will be written. */
  void finish() {
    Map<ByteBuffer, byte[]> distinct = new HashMap<>();
    actions.replaceAll(
        (row, cells) -> distinct.computeIfAbsent(ByteBuffer.wrap(cells), b -> cells));
    if (hasTypeActions()) {
      MVT.all().forEach(type -> conversions.put(type, conversion(type)));
    }
  }

  /** An estimate of the heap that the action tables hold. */
  public long bytes() {
    return 64L * actions.size() + actions.values().stream().distinct().count() * MVT.all().size();
  }

  /** LLVM's opcodes and then the target's own, nodes included. */
  public List<Opcode> opcodes() {
    return opcodes;
  }

  /** The opcodes that have cells. */
  public List<Opcode> opcodesWithCells() {
    return opcodes.stream()
        .filter(op -> !(op instanceof TargetOpcode own && own.isNode()))
        .toList();
  }

  /** The rows of all action tables, in the order of a dump. */
  public List<Row> rows() {
    Stream<Row> operations = opcodesWithCells().stream().map(Row.Operation::new);
    return Stream.concat(operations, Row.besidesOperations().stream()).toList();
  }

  public LegalizeAction action(Row row, MVT type) {
    byte[] cells = actions.get(row);
    return cells == null ? LEGAL : ActionRow.action(cells[type.ordinal()]);
  }

  /** A whole row, in the order of the types. */
  public List<LegalizeAction> actions(Row row) {
    byte[] cells = actions.get(row);
    return cells == null ? ALL_LEGAL : new ActionRow(cells);
  }

  public List<MVT> legalTypes() {
    return List.copyOf(registerClasses.keySet());
  }

  /** What rules have set; the rest of the setting is at its default. */
  public <K, V> Map<K, V> setting(Setting<K, V> setting) {
    return Collections.unmodifiableMap(settings.of(setting));
  }

  /** Type actions all lead to a legal integer in the end, so without one there are none. */
  public boolean hasTypeActions() {
    return typeActions().exist();
  }

  private TypeActions typeActions() {
    return new TypeActions(getRelease(), legalWhenComputed, softPromoteHalfType());
  }

  public boolean softPromoteHalfType() {
    return settings.of(Setting.SOFT_PROMOTE_HALF).getOrDefault(Setting.Only.VALUE, false);
  }

  /** What LLVM prefers for a vector where a target does not say. */
  public static LegalizeTypeAction defaultVectorAction(MVT vector) {
    return TypeActions.defaultPreference(vector);
  }

  public LegalizeTypeAction getPreferredVectorAction(MVT vector) {
    LegalizeTypeAction set = settings.of(Setting.PREFERRED_VECTOR_ACTION).get(vector);
    return set != null ? set : TypeActions.defaultPreference(vector);
  }

  @Override
  public List<TargetOpcode> getTargetOpcodes() {
    return opcodes.stream()
        .filter(TargetOpcode.class::isInstance)
        .map(TargetOpcode.class::cast)
        .toList();
  }

  @Override
  public String getName() {
    return name;
  }

  @Override
  public boolean isTypeLegal(MVT type) {
    return registerClasses.containsKey(type);
  }

  @Override
  public Optional<String> getRegClassFor(MVT type) {
    return Optional.ofNullable(registerClasses.get(type));
  }

  @Override
  public LegalizeTypeAction getTypeAction(MVT type) {
    return conversion(type).action();
  }

  @Override
  public EVT getTypeToTransformTo(MVT type) {
    return conversion(type).type();
  }

  private TypeConversion conversion(MVT type) {
    TypeConversion known = conversions.get(type);
    if (known != null) {
      return known;
    }
    if (!hasTypeActions()) {
      throw new IllegalStateException(name + " has no legal integer type");
    }
    TypeConversion set = settings.of(Setting.TYPE_CONVERSION).get(type);
    return set != null ? set : typeActions().of(type, getPreferredVectorAction(type));
  }

  @Override
  public LegalizeAction getOperationAction(ISD opcode, MVT type) {
    return action(new Row.Operation(opcode), type);
  }

  @Override
  public LegalizeAction getOperationAction(TargetOpcode opcode, MVT type) {
    DeclaredOpcode own = own(opcode);
    return opcode.isNode() ? CUSTOM : action(new Row.Operation(own), type);
  }

  @Override
  public Optional<MVT> getTypeToPromoteTo(ISD opcode, MVT type) {
    return destination(opcode, type);
  }

  @Override
  public Optional<MVT> getTypeToPromoteTo(TargetOpcode opcode, MVT type) {
    return destination(own(opcode), type);
  }

  /** The constants of a generated enum stand for the same opcodes as the declarations do. */
  private static DeclaredOpcode own(TargetOpcode opcode) {
    return new DeclaredOpcode(opcode.name(), opcode.isNode());
  }

  private Optional<MVT> destination(Opcode opcode, MVT type) {
    Row row = new Row.Operation(opcode);
    if (action(row, type) != PROMOTE) {
      return Optional.empty();
    }
    Promoted cell = new Promoted(opcode, type);
    if (destinations.containsKey(cell)) {
      return destinations.get(cell);
    }
    return PromotionSearch.find(this, opcode, type).map(MVT.class::cast);
  }

  @Override
  public boolean hasTargetDAGCombine(Opcode opcode) {
    return combines.contains(opcode instanceof TargetOpcode target ? own(target) : opcode);
  }

  @Override
  public LegalizeAction getLoadExtAction(LoadExtType extension, MVT value, MVT memory) {
    return action(new Row.LoadExt(false, extension, value), memory);
  }

  @Override
  public LegalizeAction getAtomicLoadExtAction(LoadExtType extension, MVT value, MVT memory) {
    return action(new Row.LoadExt(true, extension, value), memory);
  }

  @Override
  public LegalizeAction getTruncStoreAction(MVT value, MVT memory) {
    return action(new Row.TruncStore(value), memory);
  }

  @Override
  public LegalizeAction getIndexedLoadAction(MemIndexedMode mode, MVT type) {
    return action(new Row.Indexed(Row.Access.LOAD, mode), type);
  }

  @Override
  public LegalizeAction getIndexedStoreAction(MemIndexedMode mode, MVT type) {
    return action(new Row.Indexed(Row.Access.STORE, mode), type);
  }

  @Override
  public LegalizeAction getIndexedMaskedLoadAction(MemIndexedMode mode, MVT type) {
    return action(new Row.Indexed(Row.Access.MASKED_LOAD, mode), type);
  }

  @Override
  public LegalizeAction getIndexedMaskedStoreAction(MemIndexedMode mode, MVT type) {
    return action(new Row.Indexed(Row.Access.MASKED_STORE, mode), type);
  }

  @Override
  public LegalizeAction getCondCodeAction(CondCode code, MVT type) {
    return action(new Row.Condition(code), type);
  }

  @Override
  public BooleanContent getBooleanContents(boolean isVector, boolean isFloat) {
    Setting.Compared compared =
        isVector
            ? Setting.Compared.VECTOR
            : isFloat ? Setting.Compared.FLOAT : Setting.Compared.SCALAR;
    return getBooleanContents(compared);
  }

  public BooleanContent getBooleanContents(Setting.Compared compared) {
    return settings.of(Setting.BOOLEAN_CONTENTS).getOrDefault(compared, BooleanContent.UNDEFINED);
  }

  @Override
  public boolean isLittleEndian() {
    return settings.of(Setting.LITTLE_ENDIAN).getOrDefault(Setting.Only.VALUE, true);
  }

  @Override
  public List<Integer> getAddressSpaces() {
    Facts.Spaces spaces = Facts.Spaces.of(List.of(this));
    return Stream.concat(spaces.pointers().stream(), spaces.alignments().stream())
        .distinct()
        .sorted()
        .toList();
  }

  @Override
  public MVT getPointerTy(int addressSpace) {
    Map<OptionalInt, MVT> types = settings.of(Setting.POINTER_TYPE);
    MVT set = types.getOrDefault(OptionalInt.of(addressSpace), types.get(OptionalInt.empty()));
    return set != null ? set : TargetLoweringBase.super.getPointerTy(addressSpace);
  }

  @Override
  public MVT getScalarShiftAmountTy() {
    MVT set = settings.of(Setting.SHIFT_AMOUNT_TYPE).get(Setting.Only.VALUE);
    return set != null ? set : TargetLoweringBase.super.getScalarShiftAmountTy();
  }

  @Override
  public EVT getSetCCResultScalarType(MVT compared) {
    MVT set = settings.of(Setting.SETCC_RESULT_TYPE).get(compared);
    return set != null ? set : TargetLoweringBase.super.getSetCCResultScalarType(compared);
  }

  @Override
  public int getMinimumAlignment(MVT memory, int addressSpace) {
    Map<Setting.Placed, Integer> set = settings.of(Setting.MINIMUM_ALIGNMENT);
    int anywhere =
        set.getOrDefault(
            new Setting.Placed(memory, OptionalInt.empty()), memory.getNaturalAlignment());
    return set.getOrDefault(new Setting.Placed(memory, OptionalInt.of(addressSpace)), anywhere);
  }

  @Override
  public Optional<String> getLibcallName(RTLIB call) {
    Map<RTLIB, Optional<String>> set = settings.of(Setting.LIBCALL_NAME);
    return set.containsKey(call) ? set.get(call) : defaultLibcallName(call);
  }

  /** The type that pointers, shift amounts and comparisons have unless a rule gives another. */
  public MVT defaultWord() {
    return TargetLoweringBase.super.getScalarShiftAmountTy();
  }

  /** The symbol that a routine has on this machine unless a rule names it. */
  public Optional<String> defaultLibcallName(RTLIB call) {
    return TargetLoweringBase.super.getLibcallName(call);
  }

  @Override
  public MVT getIntTy() {
    return only(Setting.INT_TYPE).orElseGet(TargetLoweringBase.super::getIntTy);
  }

  @Override
  public Optional<MVT> getLongDoubleTy() {
    return only(Setting.LONG_DOUBLE_TYPE);
  }

  @Override
  public MVT getCmpLibcallReturnType() {
    return only(Setting.CMP_LIBCALL_RETURN_TYPE)
        .orElseGet(TargetLoweringBase.super::getCmpLibcallReturnType);
  }

  @Override
  public Optional<CondCode> getCmpLibcallCC(RTLIB call) {
    return Optional.ofNullable(settings.of(Setting.CMP_LIBCALL_CC).get(call))
        .or(call::defaultResultTest);
  }

  @Override
  public boolean shouldSignExtendTypeInLibCall(MVT type, boolean isSigned) {
    Boolean set = settings.of(Setting.LIBCALL_SIGN_EXTENSION).get(type);
    return set != null
        ? set || isSigned
        : TargetLoweringBase.super.shouldSignExtendTypeInLibCall(type, isSigned);
  }

  private <V> Optional<V> only(Setting<Setting.Only, V> setting) {
    return Optional.ofNullable(settings.of(setting).get(Setting.Only.VALUE));
  }
}
