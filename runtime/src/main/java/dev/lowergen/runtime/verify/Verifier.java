package dev.lowergen.runtime.verify;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.interpret.NodeSemantics;
import dev.lowergen.runtime.legalize.LegalizationException;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.runtime.legalize.Step;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Builds each operation on each type, legalizes it, and compares the two graphs on edge and random
 * inputs. A backend's test is one line:
 *
 * <pre>{@code
 * Verifier.of(new ToyLowering(Toy1Tables.INSTANCE)).run().requireNoFailures();
 * }</pre>
 */
public final class Verifier {
  /** How many lanes of input each graph gets, unless {@link #withInputs} says otherwise. */
  public static final int DEFAULT_INPUTS = 40;

  /** Types that programs have whether or not a machine does. */
  private static final List<String> COMMON_TYPES =
      List.of(
          "i1", "i7", "i8", "i16", "i24", "i32", "i64", "i128", "bf16", "f16", "f32", "f64", "v3i1",
          "v4i8", "v3i16", "v2i32", "v2i64", "v2f16", "v2f32", "v3f64");

  private final TargetLowering lowering;
  private final List<ISD> opcodes;
  private final List<EVT> types;
  private final int inputs;
  private final long seed;

  private Verifier(
      TargetLowering lowering, List<ISD> opcodes, List<EVT> types, int inputs, long seed) {
    this.lowering = lowering;
    this.opcodes = opcodes;
    this.types = types;
    this.inputs = inputs;
    this.seed = seed;
  }

  /**
   * Verifies every opcode, on the legal types, those with a Custom cell, and some common others. If
   * the lowering is also a {@link NodeSemantics}, that gives the meaning of its own nodes.
   */
  public static Verifier of(TargetLowering lowering) {
    TargetLoweringBase tables = lowering.tables();
    Stream<EVT> own =
        MVT.all().stream()
            .filter(
                type ->
                    type.isNumeric()
                        && !type.isScalableVector()
                        && type != MVT.f80
                        && type != MVT.ppcf128)
            .filter(
                type ->
                    tables.isTypeLegal(type)
                        || Stream.of(ISD.values())
                            .anyMatch(op -> tables.isOperationCustom(op, type)))
            .map(EVT.class::cast);
    List<EVT> types =
        Stream.concat(own, COMMON_TYPES.stream().map(name -> EVT.parse(name).orElseThrow()))
            .distinct()
            .toList();
    return new Verifier(lowering, List.of(ISD.values()), types, DEFAULT_INPUTS, 0);
  }

  /** Returns a verifier of these opcodes alone. */
  public Verifier onOpcodes(Collection<ISD> some) {
    return new Verifier(lowering, List.copyOf(some), types, inputs, seed);
  }

  /** Returns a verifier of these types alone. */
  public Verifier onTypes(Collection<? extends EVT> some) {
    return new Verifier(lowering, opcodes, List.copyOf(some), inputs, seed);
  }

  /** Returns a verifier that tries so many lanes of input on each graph. */
  public Verifier withInputs(int count) {
    return new Verifier(lowering, opcodes, types, count, seed);
  }

  /** Returns a verifier that makes other random choices. */
  public Verifier withSeed(long other) {
    return new Verifier(lowering, opcodes, types, inputs, other);
  }

  /** Runs every case. The same settings give the same report. */
  public Report run() {
    Run run = new Run();
    for (ISD opcode : opcodes) {
      for (EVT type : types) {
        Random random = new Random(Objects.hash(seed, opcode.name(), type.toString()));
        Cases.of(lowering.tables(), opcode, type, random)
            .forEach(subject -> run.verify(subject, type, random));
      }
    }
    return run.report();
  }

  /** The findings so far. */
  private final class Run {
    private final Coverage coverage = new Coverage();
    private final List<String> failures = new ArrayList<>();
    private final Set<String> inexact = new LinkedHashSet<>();
    private final Map<String, String> unsupported = new LinkedHashMap<>();
    private int passed;

    void verify(Case subject, EVT type, Random random) {
      List<Step> steps = new ArrayList<>();
      try {
        SelectionDAG legal =
            Legalizer.of(coverage.watching(lowering))
                .withTrace(steps::add)
                .legalize(subject.graph());
        compare(subject, legal, steps, Math.max(2, inputs / type.getLaneCount()), random);
        steps.forEach(step -> coverage.reached(step.cell()));
      } catch (LegalizationException refused) {
        if (refused.isUnsupported()) {
          unsupported(subject, requireNonNull(refused.getCause()));
        } else {
          failures.add(subject.name() + ": " + refused.getMessage());
        }
      } catch (UnsupportedOperationException meaningless) {
        unsupported(subject, meaningless);
      }
    }

    private void unsupported(Case subject, Throwable why) {
      unsupported.putIfAbsent(String.valueOf(why.getMessage()), subject.name());
    }

    private void compare(
        Case subject, SelectionDAG legal, List<Step> steps, int rows, Random random) {
      Trial trial =
          new Trial(
              subject, legal, lowering instanceof NodeSemantics own ? own : NodeSemantics.NONE);
      List<String> excuses =
          steps.stream().filter(Step::isInexact).map(step -> step.cell().toString()).toList();
      inexact.addAll(excuses);
      for (int i = 0; i < rows; i++) {
        List<BigInteger> row = new Inputs(random).row(subject.arguments());
        long junk = random.nextLong();
        if (trial.mismatch(row, junk).isPresent()) {
          if (excuses.isEmpty()) {
            failures.add(describe(subject, legal, trial, trial.shrink(row, junk), junk));
          }
          return;
        }
      }
      passed++;
    }

    private String describe(
        Case subject, SelectionDAG legal, Trial trial, List<BigInteger> row, long junk) {
      String inputText = row.stream().map(bits -> "0x" + bits.toString(16)).collect(joining(" "));
      return subject.name()
          + "\n"
          + ("   given "
                  + inputText
                  + "\n"
                  + trial.mismatch(row, junk).orElseThrow()
                  + "\nThe graph:\n"
                  + subject.graph().toString().indent(2)
                  + "Legalized:\n"
                  + legal.toString().indent(2))
              .indent(2);
    }

    Report report() {
      List<String> reasons =
          unsupported.entrySet().stream()
              .map(e -> e.getKey() + " (first in " + e.getValue() + ")")
              .toList();
      return new Report(
          passed,
          failures,
          List.copyOf(inexact),
          reasons,
          coverage.missed(lowering.tables(), opcodes));
    }
  }
}
