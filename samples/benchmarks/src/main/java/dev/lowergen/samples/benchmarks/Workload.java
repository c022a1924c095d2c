package dev.lowergen.samples.benchmarks;

import static dev.lowergen.samples.benchmarks.Chain.Operation.add;
import static dev.lowergen.samples.benchmarks.Chain.Operation.ashr;
import static dev.lowergen.samples.benchmarks.Chain.Operation.fadd;
import static dev.lowergen.samples.benchmarks.Chain.Operation.fdiv;
import static dev.lowergen.samples.benchmarks.Chain.Operation.mul;
import static dev.lowergen.samples.benchmarks.Chain.Operation.select;
import static dev.lowergen.samples.benchmarks.Chain.Operation.store;

import dev.lowergen.runtime.MVT;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** The kinds of chain that are legalized for a 32-bit machine with no floats and no vectors. */
public enum Workload {
  LEGAL("i32, already legal", MVT.i32, 100, add, ashr),
  PROMOTED("i16, promoted", MVT.i16, 100, add, ashr),
  SCALARIZED("v4i16, scalarized", MVT.v4i16, 100, add, ashr),
  SOFTENED("f64, softened", MVT.f64, 100, fadd, fdiv),
  EXPANDED("i64, expanded", MVT.i64, 100, add, ashr),
  /** It has no variable shifts, which LLVM does in memory. */
  EXPANDED_TWICE("i128, expanded twice", MVT.i128, 100, add, mul),
  TINY("i64, in graphs of four operations", MVT.i64, 4, add, ashr),
  ACCESSES("i64 stores and loads", MVT.i64, 100, store, store),
  COMPARISONS("i64 comparisons and selects", MVT.i64, 100, select, select);

  /** In all the chains of a workload. */
  static final int LINKS = 10_000;

  final String title;
  private final MVT type;
  private final int length;
  private final Chain.Operation first;
  private final Chain.Operation last;

  Workload(String title, MVT type, int length, Chain.Operation first, Chain.Operation last) {
    this.title = title;
    this.type = type;
    this.length = length;
    this.first = first;
    this.last = last;
  }

  List<Chain> chains() {
    Random random = new Random(1);
    List<Chain.Operation> operations = List.copyOf(EnumSet.range(first, last));
    return Stream.generate(() -> Chain.random(random, type, length, Integer.MAX_VALUE, operations))
        .limit(LINKS / length)
        .toList();
  }
}
