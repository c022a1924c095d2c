package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.semantics.Operation;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Enough of C's library to run test programs in a {@link ProgramInterpreter}: {@code printf},
 * {@code puts}, {@code putchar}, {@code malloc}, {@code calloc}, {@code free}, {@code strlen},
 * {@code strcmp}, {@code memcmp}, {@code bcmp}, {@code frexp}, {@code modf} and {@code exit}.
 */
public final class CLibrary {
  private static final int HEAP_ALIGNMENT = 16;

  private CLibrary() {}

  /**
   * Returns the functions by name, for {@link ProgramInterpreter#withExternals}. What they print
   * goes to {@code out}, with one character for each byte.
   */
  public static Map<String, ExternalFunction> printingTo(Consumer<String> out) {
    return Map.ofEntries(
        Map.entry(
            "printf",
            call ->
                print(
                    new Printf(call).format(call.string(call.number(0), Long.MAX_VALUE)),
                    call,
                    out)),
        Map.entry("puts", call -> print(string(call, 0) + "\n", call, out)),
        Map.entry(
            "putchar",
            call -> {
              out.accept(Character.toString((int) (call.number(0) & 0xFF)));
              return call.giving(call.number(0) & 0xFF);
            }),
        Map.entry(
            "exit",
            call -> {
              throw new ProgramExit(call.argument(0).signed().intValue());
            }),
        Map.entry("malloc", call -> allocate(call, call.number(0), Junk.ONES)),
        Map.entry(
            "calloc", call -> allocate(call, product(call.number(0), call.number(1)), Junk.ZEROS)),
        Map.entry("free", CLibrary::free),
        Map.entry("strlen", call -> call.giving(string(call, 0).length())),
        Map.entry(
            "strcmp",
            call -> call.giving(Integer.signum(string(call, 0).compareTo(string(call, 1))))),
        Map.entry("frexp", call -> splitFloat(call, ISD.FFREXP)),
        Map.entry("frexpf", call -> splitFloat(call, ISD.FFREXP)),
        Map.entry("modf", call -> splitFloat(call, ISD.FMODF)),
        Map.entry("modff", call -> splitFloat(call, ISD.FMODF)),
        Map.entry("memcmp", CLibrary::compare),
        Map.entry("bcmp", CLibrary::compare));
  }

  private static String string(ExternalCall call, int argument) {
    return call.string(call.number(argument), Long.MAX_VALUE);
  }

  private static List<Value> print(String text, ExternalCall call, Consumer<String> out) {
    out.accept(text);
    return call.giving(text.length());
  }

  private static List<Value> allocate(ExternalCall call, long size, Junk contents) {
    return call.giving(call.memory().allocate(size, HEAP_ALIGNMENT, call.pointer(), contents));
  }

  /** A size that overflows must not wrap around to one that can be allocated. */
  private static long product(long count, long size) {
    return size == 0 || Long.compareUnsigned(count, Long.divideUnsigned(Long.MAX_VALUE, size)) <= 0
        ? count * size
        : Long.MAX_VALUE;
  }

  /** Takes a float apart, returns the first part, and stores the second. */
  private static List<Value> splitFloat(ExternalCall call, ISD opcode) {
    Value whole = call.argument(0);
    if (!whole.type().isFloatingPoint()) {
      throw new UndefinedBehaviorException(
          "the function takes a float, and gets an " + whole.type());
    }
    List<EVT> types = List.of(whole.type(), opcode == ISD.FFREXP ? call.cInt() : whole.type());
    List<Value> parts =
        call.accesses()
            .pure()
            .evaluate(new Operation(opcode, types, Attribute.NONE), List.of(whole));
    call.store(parts.get(1), call.number(1));
    return List.of(parts.get(0));
  }

  private static List<Value> free(ExternalCall call) {
    if (call.number(0) != 0) {
      call.memory().release(call.number(0));
    }
    return List.of();
  }

  private static List<Value> compare(ExternalCall call) {
    int order = 0;
    for (long i = 0; i < call.number(2) && order == 0; i++) {
      order =
          call.load(MVT.i8, call.number(0) + i)
              .bits()
              .compareTo(call.load(MVT.i8, call.number(1) + i).bits());
    }
    return call.giving(order);
  }
}
