package dev.lowergen.runtime.semantics;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LibcallSignature;
import dev.lowergen.runtime.bits.Algebra;
import dev.lowergen.runtime.bits.BitVector;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.LibCallSDNode;
import dev.lowergen.runtime.libcall.CallParts;
import dev.lowergen.runtime.libcall.Routine;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The library routines, whose arguments and results come in legal parts. Parts that do not fit the
 * signature are an {@link IllegalStateException}.
 *
 * @param <V> the representation of a bit vector
 * @param semantics that of the operations that they do
 */
public record RoutineMeanings<V extends BitVector<V>>(Semantics<V> semantics) {
  /** Returns the parts that a {@code LibCall} gives, if its routine is known. */
  public Optional<List<Poisonable<V>>> call(LibCallSDNode call, List<Poisonable<V>> parts) {
    return Routine.of(call.getRoutine())
        .map(routine -> call(routine, call.getSignature(), parts, call.getValueTypes()));
  }

  private List<Poisonable<V>> call(
      Routine routine,
      LibcallSignature signature,
      List<Poisonable<V>> parts,
      List<EVT> resultParts) {
    List<List<Poisonable<V>>> passed =
        CallParts.gather(signature.parameterTypes(), parts, Poisonable::type);
    List<Poisonable<V>> arguments = new ArrayList<>();
    for (int i = 0; i < passed.size(); i++) {
      arguments.add(argument(semantics.algebra(), signature.parameters().get(i), passed.get(i)));
    }
    List<List<EVT>> returned = CallParts.gather(signature.results(), resultParts, type -> type);
    List<Poisonable<V>> results = compute(routine, signature, arguments);
    List<Poisonable<V>> divided = new ArrayList<>();
    for (int i = 0; i < results.size(); i++) {
      divided.addAll(
          new PartMeanings<>(semantics.algebra()).divide(results.get(i), returned.get(i)));
    }
    return divided;
  }

  /**
   * Joins an argument. A real routine reads the whole register, and may do anything if that is not
   * extended.
   */
  public static <V extends BitVector<V>> Poisonable<V> argument(
      Algebra<V> algebra, LibcallSignature.Parameter parameter, List<Poisonable<V>> parts) {
    EVT whole = EVT.getIntegerVT(parts.stream().mapToInt(Poisonable::width).sum());
    Poisonable<V> register = Poisonable.join(whole, parts);
    Poisonable<V> value = register.resize(parameter.type());
    if (register.width() > value.width()
        && parameter.extension() != LibcallSignature.Extension.NONE) {
      boolean signed = parameter.extension() == LibcallSignature.Extension.SIGN;
      V isExtended =
          register
              .bits()
              .isEqualTo(value.bits().extend(register.width(), signed))
              .andNot(register.isPoison());
      algebra.undefinedIf(
          isExtended.or(value.isPoison()).not(),
          "the routine takes its "
              + parameter.type()
              + (signed ? " sign" : " zero")
              + "-extended to "
              + whole);
    }
    return value;
  }

  /** Returns the results for whole arguments. */
  public List<Poisonable<V>> compute(
      Routine routine, LibcallSignature signature, List<Poisonable<V>> arguments) {
    EVT type = signature.results().get(0);
    if (routine.code().isPresent()) {
      Poisonable<V> holds =
          semantics.compare(routine.code().get(), arguments.get(0), arguments.get(1));
      CondCode test = signature.resultTest().orElseThrow();
      V result =
          holds
              .bits()
              .select(comparisonResult(test, true, type), comparisonResult(test, false, type));
      return List.of(Poisonable.of(type, result, holds.poison()));
    } else if (routine.opcode() == ISD.CTLZ_ZERO_UNDEF) {
      return List.of(
          semantics.apply(routine.opcode(), arguments.get(0).type(), arguments).resize(type));
    }
    return semantics.evaluate(
        new Operation(routine.opcode(), routine.results(), Attribute.NONE), arguments);
  }

  /**
   * A result that passes or fails the test against 0. Only its sign is promised, so junk chooses
   * among those that qualify.
   */
  private V comparisonResult(CondCode test, boolean holds, EVT type) {
    int[] fitting = IntStream.of(-2, 0, 2).filter(r -> test.holdsFor(r) == holds).toArray();
    V first = semantics.algebra().constant(type.getSizeInBits(), BigInteger.valueOf(fitting[0]));
    return semantics.algebra().junk(1).select(first, first.constant(fitting[fitting.length - 1]));
  }
}
