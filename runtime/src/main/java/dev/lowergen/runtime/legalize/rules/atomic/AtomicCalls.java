package dev.lowergen.runtime.legalize.rules.atomic;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.MemOperand.Ordering;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.Chains;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.rules.function.Calls;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The {@code __atomic} routines, which have a form for each size up to 16 bytes. */
public final class AtomicCalls {
  private static final Map<String, RTLIB> ROUTINES =
      Stream.of(RTLIB.values()).collect(toMap(RTLIB::name, call -> call));

  private AtomicCalls() {}

  /** The routine for an atomic operation on an integer in memory, if the library has one. */
  public static Optional<RTLIB> routine(ISD opcode, EVT memory) {
    String stem =
        switch (opcode) {
          case ATOMIC_SWAP -> "ATOMIC_EXCHANGE";
          case ATOMIC_CMP_SWAP, ATOMIC_CMP_SWAP_WITH_SUCCESS -> "ATOMIC_COMPARE_EXCHANGE";
          default -> opcode.name().replace("LOAD_", "FETCH_");
        };
    return Optional.ofNullable(ROUTINES.get(stem + "_" + memory.getStoreSize()));
  }

  /** A node that gives what memory held, unless this is a store, and last the chain. */
  static SDNode call(RuleContext context, AtomicNode atomic) {
    RTLIB routine = routine(atomic.opcode(), atomic.memory()).orElseThrow();
    Term chain = context.term(atomic.chain());
    Term address = context.term(atomic.address());
    Ordering ordering = atomic.place().ordering();
    if (atomic.values().size() == 2) {
      // The routine puts what memory held in the place of what was expected.
      MemOperand place = MemOperand.aligned(atomic.memory().getStoreSize());
      Term expected = context.newSlot(place.alignment(), place.alignment());
      Term called =
          Calls.toRoutine(
              Chains.store(chain, context.term(atomic.values().get(0)), expected, place),
              routine,
              List.of(),
              address,
              expected,
              context.term(atomic.values().get(1)),
              order(context, ordering),
              order(context, withoutRelease(ordering)));
      return Chains.load(atomic.memory(), requireNonNull(called), expected, place).value().node();
    }
    List<Term> arguments = new ArrayList<>(List.of(address, order(context, ordering)));
    atomic.values().forEach(value -> arguments.add(1, context.term(value)));
    List<EVT> results = atomic.opcode() == ISD.ATOMIC_STORE ? List.of() : List.of(atomic.memory());
    return requireNonNull(Calls.toRoutine(chain, routine, results, arguments.toArray(Term[]::new)))
        .value()
        .node();
  }

  /** A comparison that fails only reads. */
  private static Ordering withoutRelease(Ordering ordering) {
    return ordering == Ordering.RELEASE
        ? Ordering.MONOTONIC
        : ordering == Ordering.ACQ_REL ? Ordering.ACQUIRE : ordering;
  }

  /** The value of C's {@code memory_order}. */
  private static Term order(RuleContext context, Ordering ordering) {
    int order =
        switch (ordering) {
          case NOT_ATOMIC, UNORDERED, MONOTONIC -> 0;
          case ACQUIRE -> 2;
          case RELEASE -> 3;
          case ACQ_REL -> 4;
          case SEQ_CST -> 5;
        };
    return context.constant(order, context.tables().getIntTy());
  }
}
