package dev.lowergen.runtime.verify;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.Release;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.verify.cases.CaseList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Which opcodes are verified on which types: those that the user named, or else the defaults. */
record VerifierScope(
    TargetLoweringBase tables,
    List<EVT> defaultTypes,
    Optional<List<ISD>> namedOpcodes,
    Optional<List<EVT>> namedTypes) {
  /** Types that programs have whether or not a machine does. */
  private static final List<String> COMMON_TYPES =
      List.of(
          "i1", "i7", "i8", "i16", "i24", "i32", "i64", "i128", "bf16", "f16", "f32", "f64", "v3i1",
          "v4i8", "v3i16", "v2i32", "v2i64", "v2f16", "v2f32", "v3f64");

  /**
   * An illegal vector with more lanes is built only for the opcodes that are Custom on it. The
   * others would just be split, at great cost, into types that are verified anyway. The same holds
   * for fixed-point operations on more than 64 bits, which C does not have.
   */
  private static final int MANY_LANES = 64;

  /**
   * The same holds for a division of more than 64 bits that takes more registers than this, since
   * it lowers to thousands of nodes.
   */
  private static final int MANY_WORDS = 4;

  static VerifierScope all(TargetLoweringBase tables) {
    Release release = tables.getRelease();
    Stream<EVT> own =
        release.types().stream()
            .filter(VerifierScope::hasInputs)
            .filter(
                type ->
                    tables.isTypeLegal(type)
                        || release.opcodes().stream()
                            .anyMatch(opcode -> tables.isOperationCustom(opcode, type)));
    Stream<EVT> common = COMMON_TYPES.stream().map(name -> EVT.parse(name).orElseThrow());
    return new VerifierScope(
        tables,
        Stream.of(own, common, CaseList.unusualWords(tables))
            .flatMap(types -> types)
            .distinct()
            .toList(),
        Optional.empty(),
        Optional.empty());
  }

  /**
   * Whether inputs can be made for a type. A spec's own opaque type is plain bits, but LLVM's
   * opaque types have rules that are not known here.
   */
  static boolean hasInputs(EVT type) {
    return type.isNumeric()
        ? !type.isScalableVector() && type != MVT.f80 && type != MVT.ppcf128
        : !type.isSimple() && type.getSizeInBits() > 0;
  }

  VerifierScope onOpcodes(Collection<ISD> some) {
    return new VerifierScope(tables, defaultTypes, Optional.of(List.copyOf(some)), namedTypes);
  }

  VerifierScope onTypes(Collection<? extends EVT> some) {
    return new VerifierScope(tables, defaultTypes, namedOpcodes, Optional.of(List.copyOf(some)));
  }

  List<ISD> opcodes() {
    return namedOpcodes.orElse(tables.getRelease().opcodes());
  }

  List<EVT> typesFor(ISD opcode) {
    return namedTypes.orElseGet(
        () ->
            defaultTypes.stream()
                .filter(
                    type ->
                        !isTooLarge(opcode, type)
                            || tables.isTypeLegal(type)
                            || tables.isOperationCustom(opcode, type))
                .toList());
  }

  private boolean isTooLarge(ISD opcode, EVT type) {
    boolean isFixedPoint = opcode.signature() == Signature.FIXED_POINT;
    int dividend =
        opcode.has(Property.DIVIDES) ? type.getScalarSizeInBits() * (isFixedPoint ? 2 : 1) : 0;
    return type.getLaneCount() > MANY_LANES
        || (isFixedPoint && type.getSizeInBits() > Long.SIZE)
        || (dividend > Long.SIZE
            && tables
                .getWordTy()
                .filter(word -> dividend > MANY_WORDS * word.getSizeInBits())
                .isPresent());
  }

  /**
   * Whether a type is here only because programs have it: the machine lacks it, and no one named
   * it.
   */
  boolean isIncidental(EVT type) {
    return namedTypes.isEmpty() && !tables.isTypeLegal(type);
  }

  /** The names of the opcodes and types that the user asked for. */
  Stream<String> names() {
    return Stream.of(namedOpcodes, namedTypes)
        .flatMap(Optional::stream)
        .flatMap(List::stream)
        .map(Object::toString);
  }
}
