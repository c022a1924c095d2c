package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LibcallSignature;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.libcall.Routine;
import dev.lowergen.runtime.semantics.RoutineMeanings;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The routines that a legalized program may call, and which every run therefore has. */
final class SupportRoutines {
  private static final Pattern ATOMIC = Pattern.compile("__atomic_([a-z_]+)_(1|2|4|8|16)");

  private static final Map<String, ISD> ATOMICS =
      Map.of(
          "load",
          ISD.ATOMIC_LOAD,
          "store",
          ISD.ATOMIC_SWAP,
          "exchange",
          ISD.ATOMIC_SWAP,
          "compare_exchange",
          ISD.ATOMIC_CMP_SWAP,
          "fetch_add",
          ISD.ATOMIC_LOAD_ADD,
          "fetch_sub",
          ISD.ATOMIC_LOAD_SUB,
          "fetch_and",
          ISD.ATOMIC_LOAD_AND,
          "fetch_or",
          ISD.ATOMIC_LOAD_OR,
          "fetch_xor",
          ISD.ATOMIC_LOAD_XOR,
          "fetch_nand",
          ISD.ATOMIC_LOAD_NAND);

  private SupportRoutines() {}

  /** A call that the legalizer made says which routine it means, whatever the target names it. */
  static Optional<ExternalFunction> find(String symbol, Attribute.Callee callee) {
    Optional<RTLIB> meant = callee.routine().map(Attribute.Call::routine);
    Optional<Routine> routine = meant.isPresent() ? Routine.of(meant.get()) : Routine.named(symbol);
    if (routine.isPresent()) {
      LibcallSignature signature =
          callee
              .routine()
              .flatMap(Attribute.Call::signature)
              .orElseGet(routine.get()::usualSignature);
      return Optional.of(call -> arithmetic(routine.get(), signature, call));
    }
    String name = meant.flatMap(RTLIB::defaultName).orElse(symbol);
    Matcher atomic = ATOMIC.matcher(name);
    if (atomic.matches()) {
      EVT held = EVT.getIntegerVT(8 * Integer.parseInt(atomic.group(2)));
      return Optional.ofNullable(ATOMICS.get(atomic.group(1)))
          .map(opcode -> call -> atomic(opcode, held, call));
    }
    return Optional.ofNullable(
        switch (name) {
          case "memcpy", "memmove" -> SupportRoutines::move;
          case "memset" -> SupportRoutines::fill;
          case "abort" -> SupportRoutines::abort;
          case "__sync_synchronize" -> call -> List.of();
          default -> (ExternalFunction) null;
        });
  }

  private static List<Value> arithmetic(
      Routine routine, LibcallSignature signature, ExternalCall call) {
    if (!call.arguments().stream().map(Value::type).toList().equals(signature.parameterTypes())) {
      throw new UndefinedBehaviorException("the routine takes " + signature.parameterTypes());
    }
    PureSemantics pure = call.accesses().pure();
    return Value.fromAll(
        new RoutineMeanings<>(pure.semantics())
            .compute(routine, signature, Value.toAll(call.arguments())));
  }

  private static List<Value> move(ExternalCall call) {
    call.memory().copy(0, call.number(0), call.number(1), call.number(2));
    return call.giving(call.number(0));
  }

  private static List<Value> fill(ExternalCall call) {
    call.memory().fill(0, call.number(0), call.argument(1), call.number(2));
    return call.giving(call.number(0));
  }

  private static List<Value> abort(ExternalCall call) {
    throw new UndefinedBehaviorException("the program aborts");
  }

  private static List<Value> atomic(ISD opcode, EVT held, ExternalCall call) {
    List<Value> operands =
        switch (opcode) {
          case ATOMIC_LOAD -> List.of();
          case ATOMIC_CMP_SWAP ->
              List.of(call.load(held, call.number(1)), call.argument(2).slice(held, 0));
          default -> List.of(call.argument(1).slice(held, 0));
        };
    Value old =
        new AtomicSemantics(call.accesses()).exchange(opcode, 0, call.number(0), held, operands);
    if (opcode == ISD.ATOMIC_CMP_SWAP) {
      call.store(old, call.number(1));
      return call.giving(old.equals(operands.get(0)) ? 1 : 0);
    }
    return call.resultTypes().stream().map(type -> old.slice(type, 0)).toList();
  }
}
