package dev.lowergen.runtime.legalize.types;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.context.Wrappers;
import dev.lowergen.runtime.legalize.machine.TargetTypes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Takes a value all the way to legal parts and back, for arguments, results and calls. */
public final class RegisterParts {
  private RegisterParts() {}

  public static List<EVT> types(RuleContext context, EVT type) {
    if (context.types().isLegal(type)) {
      return List.of(type);
    }
    List<EVT> each = types(context, context.types().transformTo(type));
    return Collections.nCopies(pieces(context.types(), type), each).stream()
        .flatMap(List::stream)
        .toList();
  }

  private static int pieces(TargetTypes types, EVT type) {
    return switch (types.action(type)) {
      case TYPE_EXPAND_INTEGER, TYPE_SPLIT_VECTOR -> 2;
      case TYPE_SCALARIZE_VECTOR -> type.getLaneCount();
      default -> 1;
    };
  }

  public static Term join(RuleContext context, EVT type, Iterator<Term> parts) {
    if (context.types().isLegal(type)) {
      return parts.next();
    }
    Supplier<Term> next = () -> join(context, context.types().transformTo(type), parts);
    return switch (context.types().action(type)) {
      case TYPE_PROMOTE_INTEGER -> next.get().truncate(type);
      case TYPE_EXPAND_INTEGER, TYPE_SPLIT_VECTOR -> next.get().join(next.get());
      case TYPE_WIDEN_VECTOR -> next.get().lanes(0, type.getLaneCount());
      case TYPE_SCALARIZE_VECTOR -> context.vector(type, i -> next.get());
      default -> next.get().bitcast(type);
    };
  }

  public static List<Term> divide(Term value) {
    List<Term> parts = new ArrayList<>();
    divide(value, value.type().getSizeInBits(), parts);
    return parts;
  }

  /** Only so many low bits count. A part with none of them is undefined, and is never computed. */
  private static void divide(Term whole, int used, List<Term> parts) {
    EVT type = whole.type();
    TargetTypes types = RuleContext.of(whole).types();
    Term value = used <= 0 && type.isNumeric() ? whole.terms().undef(type) : whole;
    switch (types.action(type)) {
      case TYPE_LEGAL -> parts.add(value);
      case TYPE_PROMOTE_INTEGER -> {
        Term wide = Wrappers.promoted(value);
        divide(wide, type.isVector() ? used / value.width() * wide.width() : used, parts);
      }
      case TYPE_EXPAND_INTEGER, TYPE_SPLIT_VECTOR -> {
        int half = type.getSizeInBits() / 2;
        divide(value.low(), Math.min(used, half), parts);
        divide(value.high(), used - half, parts);
      }
      case TYPE_WIDEN_VECTOR ->
          divide(Wrappers.padded(value, types.transformTo(type).getLaneCount()), used, parts);
      case TYPE_SCALARIZE_VECTOR ->
          IntStream.range(0, type.getLaneCount())
              .forEach(
                  i ->
                      divide(
                          value.lane(i), Math.min(value.width(), used - i * value.width()), parts));
      default -> divide(value.bits(), used, parts);
    }
  }
}
