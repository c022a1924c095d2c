package dev.lowergen.runtime.combine.rules;

import static dev.lowergen.runtime.combine.rules.Match.placesOf;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.dag.LoadSDNode;
import dev.lowergen.runtime.dag.NodeFlag;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.StoreSDNode;
import dev.lowergen.runtime.legalize.AccessPieces;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.TermNode;
import dev.lowergen.runtime.legalize.context.Poison;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Folds extensions into loads and truncations into stores, where the new access is Legal. A
 * volatile access keeps its size, and an atomic one has an opcode that is never looked at.
 */
final class Accesses {
  private static final String EXTENDING_LOAD = "extending load";

  private Accesses() {}

  static @Nullable Combination unusedLoad(CombineContext context, SDNode node) {
    LoadSDNode load = (LoadSDNode) node;
    return load.isVolatile() || load.getValue(0).hasUses()
        ? null
        : new Combination("unused load", List.of(load.getValue(0), load.getChain()), null);
  }

  /** An extension of a load, to a wider type. */
  static @Nullable Combination extendedLoad(CombineContext context, SDNode node) {
    if (!(node.getOperand(0).node() instanceof LoadSDNode load) || !canBeFolded(load)) {
      return null;
    }
    LoadExtType kind = combinedKind(load.getExtensionType(), LoadExtType.of(node.getOpcode()));
    EVT narrow = load.getValueType(0);
    EVT type = node.getValueType(0);
    // Other users can take the low bits of the new load for free, if they share its register.
    boolean isShared = !load.getValue(0).hasOneUse();
    if (kind == null
        || (isShared && !context.isPromoted(narrow))
        || !isLegal(
            context,
            kind,
            type.isScalarInteger() ? context.registerType(type) : type,
            load.getMemoryVT())) {
      return null;
    }
    Term wide = load(context, load, kind, type, load.getMemoryVT(), 0);
    return folding(load, wide, isShared ? wide.truncate(narrow).value() : load.getValue(0));
  }

  /** One extension that does what a load's own does and then another; null if there is none. */
  private static @Nullable LoadExtType combinedKind(LoadExtType first, LoadExtType second) {
    return switch (first) {
      case NON_EXTLOAD -> second;
      case ZEXTLOAD -> first;
      case SEXTLOAD, EXTLOAD -> first == second ? first : null;
    };
  }

  /** An extension of some low bits of a load, or of some that a shift brings down. */
  static @Nullable Combination loadExtendedInPlace(CombineContext context, SDNode node) {
    InPlaceExtension extension = InPlaceExtension.of(node.getValue(0));
    if (extension == null || node.getValueType(0).isVector()) {
      return null;
    }
    SDValue source = extension.source();
    int firstBit = placesOf(source, ISD.SRL) + placesOf(source, ISD.SRA);
    SDValue loaded = firstBit > 0 ? source.getOperand(0) : source;
    if (!(loaded.node() instanceof LoadSDNode load) || !canBeFolded(load)) {
      return null;
    }
    boolean isShared = !extension.ownsSource() || !loaded.hasOneUse();
    int memoryBits = load.getMemoryVT().getSizeInBits();
    if (firstBit == 0
        && extension.bits() >= memoryBits
        && load.getExtensionType() == LoadExtType.EXTLOAD) {
      return withJunkChosen(context, load, extension, isShared);
    }
    return isShared || firstBit + extension.bits() > memoryBits
        ? null
        : ofSomeBytes(context, load, extension, firstBit);
  }

  /** The bits that a load leaves open may as well be those that one of its users wants. */
  private static @Nullable Combination withJunkChosen(
      CombineContext context, LoadSDNode load, InPlaceExtension extension, boolean isShared) {
    LoadExtType kind = LoadExtType.of(extension.opcode());
    if (!isLegal(context, kind, load.getValueType(0), load.getMemoryVT())) {
      return null;
    }
    Term extended = load(context, load, kind, load.getValueType(0), load.getMemoryVT(), 0);
    // The others may compute with the junk, so it must not become copies of a poisoned sign.
    Term forOthers = isShared && extension.signed() ? Poison.freeze(extended) : extended;
    return folding(load, extended, forOthers.value());
  }

  private static @Nullable Combination ofSomeBytes(
      CombineContext context, LoadSDNode load, InPlaceExtension extension, int firstBit) {
    LoadExtType kind = LoadExtType.of(extension.opcode());
    EVT type = load.getValueType(0);
    EVT memory = EVT.getIntegerVT(extension.bits());
    if (firstBit % Byte.SIZE != 0
        || load.getMemoryVT().getSizeInBits() % Byte.SIZE != 0
        || (load.isVolatile() && !memory.equals(load.getMemoryVT()))
        || !isLegal(context, kind, context.registerType(type), memory)) {
      return null;
    }
    int offset =
        context.builder().isLittleEndian()
            ? firstBit / Byte.SIZE
            : load.getMemoryVT().getStoreSize() - firstBit / Byte.SIZE - memory.getStoreSize();
    int alignment = load.getMemOperand().getWithOffset(offset).alignment();
    return context.tables().allowsMemoryAccess(memory, load.getAddressSpace(), alignment)
        ? folding(load, load(context, load, kind, type, memory, offset), load.getValue(0))
        : null;
  }

  /** A store of a truncated integer, or of a rounded float. */
  static @Nullable Term truncatingStore(CombineContext context, SDNode node) {
    StoreSDNode store = (StoreSDNode) node;
    SDValue value = store.getStoredValue();
    // Rounding twice is not rounding once.
    boolean folds =
        value.getOpcode() == ISD.TRUNCATE
            || (value.getOpcode() == ISD.FP_ROUND
                && value.hasOneUse()
                && !store.isTruncatingStore());
    return folds
            && isWholeBytes(store.getMemoryVT())
            && context
                .tables()
                .isTruncStoreLegal(value.getOperand(0).getValueType(), store.getMemoryVT())
        ? new TermNode(context.builder(), store).withOperand(1, context.operand(value.node(), 0))
        : null;
  }

  private static boolean isLegal(
      CombineContext context, LoadExtType kind, EVT register, EVT memory) {
    return context.isLegal(register)
        && isWholeBytes(memory)
        && memory.bitsLT(register)
        && context.tables().isLoadExtLegal(kind, register, memory);
  }

  private static boolean canBeFolded(LoadSDNode load) {
    return !load.hasFlag(NodeFlag.UNIQUE) && !load.isIndexed();
  }

  private static boolean isWholeBytes(EVT memory) {
    return memory.getScalarSizeInBits() % Byte.SIZE == 0;
  }

  private static Term load(
      CombineContext context, LoadSDNode old, LoadExtType kind, EVT type, EVT memory, int offset) {
    return new AccessPieces(new TermNode(context.builder(), old)).load(kind, type, memory, offset);
  }

  /** A new load replaces the node, and takes over the old one's chain and its other users. */
  private static Combination folding(LoadSDNode old, Term load, SDValue forOtherUsers) {
    List<SDValue> results = List.of(forOtherUsers, load.result(1).value());
    return new Combination(
        EXTENDING_LOAD, List.of(load.value()), new Combination.Folded(old, results));
  }
}
