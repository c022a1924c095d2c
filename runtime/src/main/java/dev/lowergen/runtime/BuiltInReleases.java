package dev.lowergen.runtime;

import java.util.ArrayList;
import java.util.List;

/** Tells which of the enums' constants each built-in release has. */
final class BuiltInReleases {
  private static final List<Enum<?>> ADDED_IN_21 =
      List.of(
          ISD.AssertNoFPClass,
          ISD.POISON,
          ISD.STRICT_FATAN2,
          ISD.TRUNCATE_SSAT_S,
          ISD.TRUNCATE_SSAT_U,
          ISD.TRUNCATE_USAT_U,
          ISD.FATAN2,
          ISD.FMINIMUMNUM,
          ISD.FMAXIMUMNUM,
          ISD.FSINCOSPI,
          ISD.FMODF,
          ISD.ATOMIC_LOAD_FMAXIMUM,
          ISD.ATOMIC_LOAD_FMINIMUM,
          ISD.ATOMIC_LOAD_USUB_COND,
          ISD.ATOMIC_LOAD_USUB_SAT,
          ISD.FAKE_USE,
          ISD.PARTIAL_REDUCE_SMLA,
          ISD.PARTIAL_REDUCE_UMLA,
          ISD.PARTIAL_REDUCE_SUMLA,
          ISD.PTRADD,
          ISD.VECTOR_FIND_LAST_ACTIVE,
          ISD.GET_ACTIVE_LANE_MASK,
          MVT.v4096i1,
          MVT.v4096i16,
          MVT.v4096i32,
          MVT.v4096f16,
          MVT.v1bf16,
          MVT.v4096bf16,
          MVT.riscv_nxv1i8x2,
          MVT.riscv_nxv1i8x3,
          MVT.riscv_nxv1i8x4,
          MVT.riscv_nxv1i8x5,
          MVT.riscv_nxv1i8x6,
          MVT.riscv_nxv1i8x7,
          MVT.riscv_nxv1i8x8,
          MVT.riscv_nxv2i8x2,
          MVT.riscv_nxv2i8x3,
          MVT.riscv_nxv2i8x4,
          MVT.riscv_nxv2i8x5,
          MVT.riscv_nxv2i8x6,
          MVT.riscv_nxv2i8x7,
          MVT.riscv_nxv2i8x8,
          MVT.riscv_nxv4i8x2,
          MVT.riscv_nxv4i8x3,
          MVT.riscv_nxv4i8x4,
          MVT.riscv_nxv4i8x5,
          MVT.riscv_nxv4i8x6,
          MVT.riscv_nxv4i8x7,
          MVT.riscv_nxv4i8x8,
          MVT.riscv_nxv8i8x2,
          MVT.riscv_nxv8i8x3,
          MVT.riscv_nxv8i8x4,
          MVT.riscv_nxv8i8x5,
          MVT.riscv_nxv8i8x6,
          MVT.riscv_nxv8i8x7,
          MVT.riscv_nxv8i8x8,
          MVT.riscv_nxv16i8x2,
          MVT.riscv_nxv16i8x3,
          MVT.riscv_nxv16i8x4,
          MVT.riscv_nxv32i8x2,
          MVT.amdgpuBufferFatPointer,
          MVT.amdgpuBufferStridedPointer,
          MVT.aarch64mfp8);

  private static final List<Enum<?>> ADDED_IN_22 =
      List.of(
          ISD.STACKADDRESS,
          ISD.FMULADD,
          ISD.VECTOR_SPLICE_LEFT,
          ISD.VECTOR_SPLICE_RIGHT,
          ISD.CLMUL,
          ISD.CLMULR,
          ISD.CLMULH,
          ISD.CTLS,
          ISD.PARTIAL_REDUCE_FMLA,
          ISD.VP_LOAD_FF,
          ISD.RELOC_NONE,
          ISD.LOOP_DEPENDENCE_WAR_MASK,
          ISD.LOOP_DEPENDENCE_RAW_MASK,
          ISD.DEACTIVATION_SYMBOL,
          MVT.i256,
          MVT.i512,
          MVT.v5i1,
          MVT.v6i1,
          MVT.v7i1,
          MVT.v5i8,
          MVT.v6i8,
          MVT.v7i8,
          MVT.v5i16,
          MVT.v6i16,
          MVT.v7i16,
          MVT.v24i32,
          MVT.v48i32,
          MVT.v5f16,
          MVT.v6f16,
          MVT.v7f16,
          MVT.c64,
          MVT.c128);

  private static final List<Enum<?>> REMOVED_IN_22 =
      List.of(ISD.VECTOR_SPLICE, ISD.EXPERIMENTAL_VP_SPLAT);

  private BuiltInReleases() {}

  static Release of(int number) {
    List<Enum<?>> lacking = new ArrayList<>(number < 22 ? ADDED_IN_22 : REMOVED_IN_22);
    if (number < 21) {
      lacking.addAll(ADDED_IN_21);
    }
    return new Release(
        "LLVM " + number, without(ISD.values(), lacking), without(MVT.values(), lacking));
  }

  /**
   * This runs at start-up, so it loops over the few missing constants and does not search for each.
   */
  private static <T extends Enum<T>> List<T> without(T[] all, List<Enum<?>> lacking) {
    boolean[] isLacking = new boolean[all.length];
    for (Enum<?> constant : lacking) {
      if (constant.getDeclaringClass() == all.getClass().getComponentType()) {
        isLacking[constant.ordinal()] = true;
      }
    }
    List<T> kept = new ArrayList<>(all.length);
    for (int i = 0; i < all.length; i++) {
      if (!isLacking[i]) {
        kept.add(all[i]);
      }
    }
    return kept;
  }
}
