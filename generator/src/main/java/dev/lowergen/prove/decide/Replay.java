package dev.lowergen.prove.decide;

import static java.util.stream.Collectors.joining;

import dev.lowergen.prove.claims.Claim;
import dev.lowergen.prove.smt.SmtTerm;
import dev.lowergen.prove.symbolic.SymbolicMemory;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.interpret.Junk;
import dev.lowergen.runtime.interpret.Memory;
import dev.lowergen.runtime.interpret.UndefinedBehaviorException;
import dev.lowergen.runtime.interpret.Value;
import dev.lowergen.runtime.verify.judge.Agreement;
import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs both graphs of a claim in the interpreter, on one choice of inputs. */
final class Replay {
  /** What all replays of one claim share. */
  record Interpreters(Interpreter before, Interpreter after) {
    Interpreters(Claim claim) {
      this(new Interpreter(claim.before()), new Interpreter(claim.after()));
    }
  }

  /** Consecutive bytes that the first graph accesses. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Stretch(int space, long start, byte[] bytes) {}

  private record Observed(Interpreter.Result result, List<Value> bytes) {
    List<Value> values() {
      return Stream.concat(result.values().stream(), bytes.stream()).toList();
    }

    /** Counts the lanes of all its values in a row, and marks those that have any poison. */
    BitSet poisonLanes() {
      List<Value> lanes = values().stream().flatMap(value -> value.lanes().stream()).toList();
      BitSet marked = new BitSet();
      IntStream.range(0, lanes.size()).filter(i -> lanes.get(i).isPoison()).forEach(marked::set);
      return marked;
    }
  }

  private static final List<Junk> FIXED_JUNK = List.of(Junk.ZEROS, Junk.ONES);
  private static final int RANDOM_JUNKS = 6;

  private final Claim claim;
  private final Interpreters interpreters;
  private final List<Junk> junks;
  private final List<BigInteger> arguments = new ArrayList<>();
  private final List<String> inputs = new ArrayList<>();
  private final List<Stretch> memory = new ArrayList<>();

  Replay(
      Claim claim, ClaimTerms terms, Interpreters interpreters, Map<SmtTerm, BigInteger> values) {
    this.claim = claim;
    this.interpreters = interpreters;
    this.junks =
        terms.after.algebra.allJunk().isEmpty()
            ? List.of(Junk.ZEROS)
            : Stream.concat(
                    FIXED_JUNK.stream(), IntStream.range(0, RANDOM_JUNKS).mapToObj(Junk::random))
                .toList();
    terms
        .inputs
        .arguments()
        .forEach(
            (index, argument) -> {
              arguments.addAll(Collections.nCopies(index - arguments.size(), BigInteger.ZERO));
              arguments.add(values.getOrDefault(argument.bits(), BigInteger.ZERO));
              describe(index, argument.type());
            });
    // The interpreter wants a value even for an argument that nothing uses, so pad the row.
    arguments.addAll(
        Collections.nCopies(claim.before().getIdLimit() + claim.names().size(), BigInteger.ZERO));
    findMemory(terms, values);
  }

  /** Makes objects of the bytes that the first graph accesses, with what they hold at the start. */
  private void findMemory(ClaimTerms terms, Map<SmtTerm, BigInteger> values) {
    Map<Integer, NavigableMap<Long, Byte>> spaces = new TreeMap<>();
    for (SymbolicMemory.Touch touch : terms.before.memory.touched()) {
      ToLongFunction<SmtTerm> number =
          term -> terms.evaluate(term, values).orElse(BigInteger.ZERO).longValue();
      if (number.applyAsLong(touch.happens().andNot(SymbolicMemory.isInZone(touch.address())))
          != 0) {
        spaces
            .computeIfAbsent(touch.address().space(), first -> new TreeMap<>(Long::compareUnsigned))
            .put(
                number.applyAsLong(touch.address().offset()),
                (byte) number.applyAsLong(terms.inputs.byteAt(touch.address())));
      }
    }
    spaces.forEach(this::addStretches);
  }

  private void describe(int index, EVT type) {
    String name = index < claim.names().size() ? claim.names().get(index) : "argument " + index;
    BigInteger bits = arguments.get(index);
    if (type == MVT.Other) {
      return;
    } else if (!claim.poisonSwitches().contains(index)) {
      inputs.add(name + " = " + Value.of(type, bits));
    } else if (bits.signum() != 0) {
      inputs.add(name + (type.isVector() ? " in the lanes 0b" + bits.toString(2) : ""));
    }
  }

  private void addStretches(int space, NavigableMap<Long, Byte> bytes) {
    while (!bytes.isEmpty()) {
      long start = bytes.firstKey();
      ByteArrayOutputStream stretch = new ByteArrayOutputStream();
      for (long at = start; bytes.containsKey(at); at++) {
        stretch.write(bytes.remove(at));
      }
      memory.add(new Stretch(space, start, stretch.toByteArray()));
      inputs.add(
          "memory at 0x%x = %s".formatted(start, HexFormat.of().formatHex(stretch.toByteArray())));
    }
  }

  /** The difference, if the interpreter shows one. */
  Optional<Verdict.Refuted> difference() {
    List<Observed> expected;
    try {
      expected = FIXED_JUNK.stream().map(junk -> observe(interpreters.before(), junk)).toList();
    } catch (UndefinedBehaviorException anythingGoes) {
      return Optional.empty();
    }
    for (Junk junk : junks) {
      try {
        Observed actual = observe(interpreters.after(), junk);
        if (addsPoison(expected, actual)
            || !new Agreement(claim.refinement())
                .allows(compared(expected.get(0)), compared(expected.get(1)), compared(actual))) {
          return refuted(expected.get(0), spell(actual));
        }
      } catch (UndefinedBehaviorException e) {
        return refuted(
            expected.get(0),
            "undefined behaviour ("
                + String.valueOf(e.getMessage()).replaceFirst(", in t\\d+:.*", "")
                + ")");
      }
    }
    return Optional.empty();
  }

  /**
   * {@link Agreement} lets anything stand where the original has junk. Poison may not, or a {@code
   * FREEZE} could be dropped.
   */
  private static boolean addsPoison(List<Observed> expected, Observed actual) {
    BitSet added = actual.poisonLanes();
    expected.forEach(run -> added.andNot(run.poisonLanes()));
    return !added.isEmpty();
  }

  private Optional<Verdict.Refuted> refuted(Observed expected, String actual) {
    return Optional.of(
        new Verdict.Refuted(
            inputs.isEmpty() ? "any input" : String.join(", ", inputs), spell(expected), actual));
  }

  /** Leaves memory out if any NaN may stand for another, since bytes do not show a NaN. */
  private Interpreter.Result compared(Observed run) {
    return claim.refinement().movesBits()
        ? new Interpreter.Result(run.values(), run.result().branch())
        : run.result();
  }

  private Observed observe(Interpreter interpreter, Junk junk) {
    Memory objects = new Memory();
    memory.forEach(stretch -> objects.add(stretch.space(), stretch.start(), stretch.bytes()));

    Interpreter.Result result = interpreter.run(arguments, objects, junk);
    return new Observed(
        result,
        memory.stream()
            .flatMap(
                stretch ->
                    IntStream.range(0, stretch.bytes().length)
                        .mapToObj(i -> objects.read(stretch.space(), stretch.start() + i, 1)))
            .toList());
  }

  private String spell(Observed observed) {
    String bytes =
        observed.bytes().stream()
            .map(one -> one.isPoison() ? "??" : "%02x".formatted(one.bits()))
            .collect(joining());
    String values = observed.result().toString();
    boolean isUnchanged =
        bytes.equals(
            memory.stream()
                .map(stretch -> HexFormat.of().formatHex(stretch.bytes()))
                .collect(joining()));
    return isUnchanged
        ? (values.isEmpty() ? "no effect" : values)
        : (values + " memory = " + bytes).strip();
  }
}
