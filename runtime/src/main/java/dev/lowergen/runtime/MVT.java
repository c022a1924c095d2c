package dev.lowergen.runtime;

import java.util.List;

/**
 * The simple value types of all built-in releases of LLVM, with its names and in its order. A def
 * has cells for those of its {@link Release}, and treats any other as an extended type.
 *
 * <p>{@code i32} is a 32-bit integer, and {@code f32} a 32-bit float. {@code v4i32} is a vector of
 * four i32, and {@code nxv4i32} a scalable vector of a multiple of four. {@link #Other} and {@link
 * #Glue} are for edges that carry no value. The names after the vectors are opaque types of
 * particular targets.
 */
public enum MVT implements EVT {
  /**
   * The type of a chain, which orders side effects. It is written {@code ch} in a graph's text, and
   * selects the cell of a node that has no value, such as a branch.
   */
  Other(Kind.SPECIAL, 0),
  i1(Kind.INTEGER, 1),
  i2(Kind.INTEGER, 2),
  i4(Kind.INTEGER, 4),
  i8(Kind.INTEGER, 8),
  i16(Kind.INTEGER, 16),
  i32(Kind.INTEGER, 32),
  i64(Kind.INTEGER, 64),
  i128(Kind.INTEGER, 128),
  i256(Kind.INTEGER, 256),
  i512(Kind.INTEGER, 512),
  /** The 16-bit float that has the exponent of f32. */
  bf16(Kind.FLOAT, 16),
  f16(Kind.FLOAT, 16),
  f32(Kind.FLOAT, 32),
  f64(Kind.FLOAT, 64),
  /**
   * The x87's extended float. It can be legal, but is neither converted to other types nor
   * interpreted.
   */
  f80(Kind.FLOAT, 80),
  f128(Kind.FLOAT, 128),
  /** PowerPC's pair of doubles. It is as limited as {@link #f80}. */
  ppcf128(Kind.FLOAT, 128),
  v1i1(Kind.FIXED, 1, i1),
  v2i1(Kind.FIXED, 2, i1),
  v3i1(Kind.FIXED, 3, i1),
  v4i1(Kind.FIXED, 4, i1),
  v5i1(Kind.FIXED, 5, i1),
  v6i1(Kind.FIXED, 6, i1),
  v7i1(Kind.FIXED, 7, i1),
  v8i1(Kind.FIXED, 8, i1),
  v16i1(Kind.FIXED, 16, i1),
  v32i1(Kind.FIXED, 32, i1),
  v64i1(Kind.FIXED, 64, i1),
  v128i1(Kind.FIXED, 128, i1),
  v256i1(Kind.FIXED, 256, i1),
  v512i1(Kind.FIXED, 512, i1),
  v1024i1(Kind.FIXED, 1024, i1),
  v2048i1(Kind.FIXED, 2048, i1),
  v4096i1(Kind.FIXED, 4096, i1),
  v128i2(Kind.FIXED, 128, i2),
  v256i2(Kind.FIXED, 256, i2),
  v64i4(Kind.FIXED, 64, i4),
  v128i4(Kind.FIXED, 128, i4),
  v1i8(Kind.FIXED, 1, i8),
  v2i8(Kind.FIXED, 2, i8),
  v3i8(Kind.FIXED, 3, i8),
  v4i8(Kind.FIXED, 4, i8),
  v5i8(Kind.FIXED, 5, i8),
  v6i8(Kind.FIXED, 6, i8),
  v7i8(Kind.FIXED, 7, i8),
  v8i8(Kind.FIXED, 8, i8),
  v16i8(Kind.FIXED, 16, i8),
  v32i8(Kind.FIXED, 32, i8),
  v64i8(Kind.FIXED, 64, i8),
  v128i8(Kind.FIXED, 128, i8),
  v256i8(Kind.FIXED, 256, i8),
  v512i8(Kind.FIXED, 512, i8),
  v1024i8(Kind.FIXED, 1024, i8),
  v1i16(Kind.FIXED, 1, i16),
  v2i16(Kind.FIXED, 2, i16),
  v3i16(Kind.FIXED, 3, i16),
  v4i16(Kind.FIXED, 4, i16),
  v5i16(Kind.FIXED, 5, i16),
  v6i16(Kind.FIXED, 6, i16),
  v7i16(Kind.FIXED, 7, i16),
  v8i16(Kind.FIXED, 8, i16),
  v16i16(Kind.FIXED, 16, i16),
  v32i16(Kind.FIXED, 32, i16),
  v64i16(Kind.FIXED, 64, i16),
  v128i16(Kind.FIXED, 128, i16),
  v256i16(Kind.FIXED, 256, i16),
  v512i16(Kind.FIXED, 512, i16),
  v4096i16(Kind.FIXED, 4096, i16),
  v1i32(Kind.FIXED, 1, i32),
  v2i32(Kind.FIXED, 2, i32),
  v3i32(Kind.FIXED, 3, i32),
  v4i32(Kind.FIXED, 4, i32),
  v5i32(Kind.FIXED, 5, i32),
  v6i32(Kind.FIXED, 6, i32),
  v7i32(Kind.FIXED, 7, i32),
  v8i32(Kind.FIXED, 8, i32),
  v9i32(Kind.FIXED, 9, i32),
  v10i32(Kind.FIXED, 10, i32),
  v11i32(Kind.FIXED, 11, i32),
  v12i32(Kind.FIXED, 12, i32),
  v16i32(Kind.FIXED, 16, i32),
  v24i32(Kind.FIXED, 24, i32),
  v32i32(Kind.FIXED, 32, i32),
  v48i32(Kind.FIXED, 48, i32),
  v64i32(Kind.FIXED, 64, i32),
  v128i32(Kind.FIXED, 128, i32),
  v256i32(Kind.FIXED, 256, i32),
  v512i32(Kind.FIXED, 512, i32),
  v1024i32(Kind.FIXED, 1024, i32),
  v2048i32(Kind.FIXED, 2048, i32),
  v4096i32(Kind.FIXED, 4096, i32),
  v1i64(Kind.FIXED, 1, i64),
  v2i64(Kind.FIXED, 2, i64),
  v3i64(Kind.FIXED, 3, i64),
  v4i64(Kind.FIXED, 4, i64),
  v8i64(Kind.FIXED, 8, i64),
  v16i64(Kind.FIXED, 16, i64),
  v32i64(Kind.FIXED, 32, i64),
  v64i64(Kind.FIXED, 64, i64),
  v128i64(Kind.FIXED, 128, i64),
  v256i64(Kind.FIXED, 256, i64),
  v1i128(Kind.FIXED, 1, i128),
  v1f16(Kind.FIXED, 1, f16),
  v2f16(Kind.FIXED, 2, f16),
  v3f16(Kind.FIXED, 3, f16),
  v4f16(Kind.FIXED, 4, f16),
  v5f16(Kind.FIXED, 5, f16),
  v6f16(Kind.FIXED, 6, f16),
  v7f16(Kind.FIXED, 7, f16),
  v8f16(Kind.FIXED, 8, f16),
  v16f16(Kind.FIXED, 16, f16),
  v32f16(Kind.FIXED, 32, f16),
  v64f16(Kind.FIXED, 64, f16),
  v128f16(Kind.FIXED, 128, f16),
  v256f16(Kind.FIXED, 256, f16),
  v512f16(Kind.FIXED, 512, f16),
  v4096f16(Kind.FIXED, 4096, f16),
  v1bf16(Kind.FIXED, 1, bf16),
  v2bf16(Kind.FIXED, 2, bf16),
  v3bf16(Kind.FIXED, 3, bf16),
  v4bf16(Kind.FIXED, 4, bf16),
  v8bf16(Kind.FIXED, 8, bf16),
  v16bf16(Kind.FIXED, 16, bf16),
  v32bf16(Kind.FIXED, 32, bf16),
  v64bf16(Kind.FIXED, 64, bf16),
  v128bf16(Kind.FIXED, 128, bf16),
  v4096bf16(Kind.FIXED, 4096, bf16),
  v1f32(Kind.FIXED, 1, f32),
  v2f32(Kind.FIXED, 2, f32),
  v3f32(Kind.FIXED, 3, f32),
  v4f32(Kind.FIXED, 4, f32),
  v5f32(Kind.FIXED, 5, f32),
  v6f32(Kind.FIXED, 6, f32),
  v7f32(Kind.FIXED, 7, f32),
  v8f32(Kind.FIXED, 8, f32),
  v9f32(Kind.FIXED, 9, f32),
  v10f32(Kind.FIXED, 10, f32),
  v11f32(Kind.FIXED, 11, f32),
  v12f32(Kind.FIXED, 12, f32),
  v16f32(Kind.FIXED, 16, f32),
  v32f32(Kind.FIXED, 32, f32),
  v64f32(Kind.FIXED, 64, f32),
  v128f32(Kind.FIXED, 128, f32),
  v256f32(Kind.FIXED, 256, f32),
  v512f32(Kind.FIXED, 512, f32),
  v1024f32(Kind.FIXED, 1024, f32),
  v2048f32(Kind.FIXED, 2048, f32),
  v1f64(Kind.FIXED, 1, f64),
  v2f64(Kind.FIXED, 2, f64),
  v3f64(Kind.FIXED, 3, f64),
  v4f64(Kind.FIXED, 4, f64),
  v8f64(Kind.FIXED, 8, f64),
  v16f64(Kind.FIXED, 16, f64),
  v32f64(Kind.FIXED, 32, f64),
  v64f64(Kind.FIXED, 64, f64),
  v128f64(Kind.FIXED, 128, f64),
  v256f64(Kind.FIXED, 256, f64),
  nxv1i1(Kind.SCALABLE, 1, i1),
  nxv2i1(Kind.SCALABLE, 2, i1),
  nxv4i1(Kind.SCALABLE, 4, i1),
  nxv8i1(Kind.SCALABLE, 8, i1),
  nxv16i1(Kind.SCALABLE, 16, i1),
  nxv32i1(Kind.SCALABLE, 32, i1),
  nxv64i1(Kind.SCALABLE, 64, i1),
  nxv1i8(Kind.SCALABLE, 1, i8),
  nxv2i8(Kind.SCALABLE, 2, i8),
  nxv4i8(Kind.SCALABLE, 4, i8),
  nxv8i8(Kind.SCALABLE, 8, i8),
  nxv16i8(Kind.SCALABLE, 16, i8),
  nxv32i8(Kind.SCALABLE, 32, i8),
  nxv64i8(Kind.SCALABLE, 64, i8),
  nxv1i16(Kind.SCALABLE, 1, i16),
  nxv2i16(Kind.SCALABLE, 2, i16),
  nxv4i16(Kind.SCALABLE, 4, i16),
  nxv8i16(Kind.SCALABLE, 8, i16),
  nxv16i16(Kind.SCALABLE, 16, i16),
  nxv32i16(Kind.SCALABLE, 32, i16),
  nxv1i32(Kind.SCALABLE, 1, i32),
  nxv2i32(Kind.SCALABLE, 2, i32),
  nxv4i32(Kind.SCALABLE, 4, i32),
  nxv8i32(Kind.SCALABLE, 8, i32),
  nxv16i32(Kind.SCALABLE, 16, i32),
  nxv32i32(Kind.SCALABLE, 32, i32),
  nxv1i64(Kind.SCALABLE, 1, i64),
  nxv2i64(Kind.SCALABLE, 2, i64),
  nxv4i64(Kind.SCALABLE, 4, i64),
  nxv8i64(Kind.SCALABLE, 8, i64),
  nxv16i64(Kind.SCALABLE, 16, i64),
  nxv32i64(Kind.SCALABLE, 32, i64),
  nxv1f16(Kind.SCALABLE, 1, f16),
  nxv2f16(Kind.SCALABLE, 2, f16),
  nxv4f16(Kind.SCALABLE, 4, f16),
  nxv8f16(Kind.SCALABLE, 8, f16),
  nxv16f16(Kind.SCALABLE, 16, f16),
  nxv32f16(Kind.SCALABLE, 32, f16),
  nxv1bf16(Kind.SCALABLE, 1, bf16),
  nxv2bf16(Kind.SCALABLE, 2, bf16),
  nxv4bf16(Kind.SCALABLE, 4, bf16),
  nxv8bf16(Kind.SCALABLE, 8, bf16),
  nxv16bf16(Kind.SCALABLE, 16, bf16),
  nxv32bf16(Kind.SCALABLE, 32, bf16),
  nxv1f32(Kind.SCALABLE, 1, f32),
  nxv2f32(Kind.SCALABLE, 2, f32),
  nxv4f32(Kind.SCALABLE, 4, f32),
  nxv8f32(Kind.SCALABLE, 8, f32),
  nxv16f32(Kind.SCALABLE, 16, f32),
  nxv1f64(Kind.SCALABLE, 1, f64),
  nxv2f64(Kind.SCALABLE, 2, f64),
  nxv4f64(Kind.SCALABLE, 4, f64),
  nxv8f64(Kind.SCALABLE, 8, f64),
  riscv_nxv1i8x2(Kind.SPECIAL, 16),
  riscv_nxv1i8x3(Kind.SPECIAL, 24),
  riscv_nxv1i8x4(Kind.SPECIAL, 32),
  riscv_nxv1i8x5(Kind.SPECIAL, 40),
  riscv_nxv1i8x6(Kind.SPECIAL, 48),
  riscv_nxv1i8x7(Kind.SPECIAL, 56),
  riscv_nxv1i8x8(Kind.SPECIAL, 64),
  riscv_nxv2i8x2(Kind.SPECIAL, 32),
  riscv_nxv2i8x3(Kind.SPECIAL, 48),
  riscv_nxv2i8x4(Kind.SPECIAL, 64),
  riscv_nxv2i8x5(Kind.SPECIAL, 80),
  riscv_nxv2i8x6(Kind.SPECIAL, 96),
  riscv_nxv2i8x7(Kind.SPECIAL, 112),
  riscv_nxv2i8x8(Kind.SPECIAL, 128),
  riscv_nxv4i8x2(Kind.SPECIAL, 64),
  riscv_nxv4i8x3(Kind.SPECIAL, 96),
  riscv_nxv4i8x4(Kind.SPECIAL, 128),
  riscv_nxv4i8x5(Kind.SPECIAL, 160),
  riscv_nxv4i8x6(Kind.SPECIAL, 192),
  riscv_nxv4i8x7(Kind.SPECIAL, 224),
  riscv_nxv4i8x8(Kind.SPECIAL, 256),
  riscv_nxv8i8x2(Kind.SPECIAL, 128),
  riscv_nxv8i8x3(Kind.SPECIAL, 192),
  riscv_nxv8i8x4(Kind.SPECIAL, 256),
  riscv_nxv8i8x5(Kind.SPECIAL, 320),
  riscv_nxv8i8x6(Kind.SPECIAL, 384),
  riscv_nxv8i8x7(Kind.SPECIAL, 448),
  riscv_nxv8i8x8(Kind.SPECIAL, 512),
  riscv_nxv16i8x2(Kind.SPECIAL, 256),
  riscv_nxv16i8x3(Kind.SPECIAL, 384),
  riscv_nxv16i8x4(Kind.SPECIAL, 512),
  riscv_nxv32i8x2(Kind.SPECIAL, 512),
  x86mmx(Kind.SPECIAL, 64),
  /**
   * The type of an edge that ties two nodes together, such as the carry from {@link ISD#ADDC} to
   * {@link ISD#ADDE}.
   */
  Glue(Kind.SPECIAL, 0),
  isVoid(Kind.SPECIAL, 0),
  Untyped(Kind.SPECIAL, 8),
  funcref(Kind.SPECIAL, 0),
  externref(Kind.SPECIAL, 0),
  exnref(Kind.SPECIAL, 0),
  x86amx(Kind.SPECIAL, 8192),
  i64x8(Kind.SPECIAL, 512),
  aarch64svcount(Kind.SPECIAL, 16),
  spirvbuiltin(Kind.SPECIAL, 0),
  amdgpuBufferFatPointer(Kind.SPECIAL, 160),
  amdgpuBufferStridedPointer(Kind.SPECIAL, 192),
  aarch64mfp8(Kind.SPECIAL, 8),
  c64(Kind.SPECIAL, 64),
  c128(Kind.SPECIAL, 128);

  private enum Kind {
    INTEGER,
    FLOAT,
    FIXED,
    SCALABLE,
    SPECIAL
  }

  private static final List<MVT> ALL = List.of(values());

  private final Kind kind;
  private final MVT scalar;
  private final int scalarBits;
  private final int lanes;

  MVT(Kind kind, int bits) {
    this.kind = kind;
    this.scalar = this;
    this.scalarBits = bits;
    this.lanes = 1;
  }

  MVT(Kind kind, int lanes, MVT element) {
    this.kind = kind;
    this.scalar = element;
    this.scalarBits = element.scalarBits;
    this.lanes = lanes;
  }

  /** Returns every simple type, in order. */
  public static List<MVT> all() {
    return ALL;
  }

  @Override
  public boolean isInteger() {
    return scalar.kind == Kind.INTEGER;
  }

  @Override
  public boolean isFloatingPoint() {
    return scalar.kind == Kind.FLOAT;
  }

  @Override
  public boolean isFixedLengthVector() {
    return kind == Kind.FIXED;
  }

  @Override
  public boolean isScalableVector() {
    return kind == Kind.SCALABLE;
  }

  @Override
  public MVT getScalarType() {
    return scalar;
  }

  @Override
  public int getScalarSizeInBits() {
    return scalarBits;
  }

  @Override
  public int getLaneCount() {
    return lanes;
  }
}
