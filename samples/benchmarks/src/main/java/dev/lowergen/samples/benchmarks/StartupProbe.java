package dev.lowergen.samples.benchmarks;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.samples.amdgpu.Gfx900Tables;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Gets the first answers in a JVM that has loaded nothing of lowergen. */
public final class StartupProbe {
  private static final int FIRST = 100;

  private StartupProbe() {}

  /**
   * Takes {@code generated} or {@code arrays}, {@code time} or {@code memory}, and the ordinals of
   * the release's opcodes and of its types. Prints a digest of all cells, and then either the
   * nanoseconds with and without loading the enums, or the bytes that the tables retain in the heap
   * and outside it.
   */
  public static void main(String[] arguments) throws ReflectiveOperationException {
    // Neither side should pay for opening the class path, or for the first use of reflection.
    ClassLoader.getSystemResource("absent");
    Object.class.getConstructor().newInstance();
    boolean weigh = arguments[1].equals("memory");
    int[] opcodeOrdinals = numbers(arguments[2]);
    int[] typeOrdinals = numbers(arguments[3]);

    long start = System.nanoTime();
    ISD[] opcodes = pick(ISD.values(), opcodeOrdinals);
    MVT[] types = pick(MVT.values(), typeOrdinals);
    Class.forName("dev.lowergen.runtime.LegalizeAction");
    if (weigh) {
      Bench.liveHeap(); // The first use of the scales leaves objects behind.
      metaspace();
    }
    long heap = weigh ? Bench.liveHeap() : 0;
    long classes = weigh ? metaspace() : 0;
    long loaded = System.nanoTime();
    ArrayTables arrays =
        arguments[0].equals("arrays")
            ? Class.forName(ConstructorSource.CLASS)
                .asSubclass(ArrayTables.class)
                .getConstructor()
                .newInstance()
            : null;
    int digest = ask(arrays, opcodes, types, FIRST);
    long end = System.nanoTime();

    long first = weigh ? Bench.liveHeap() - heap : end - start;
    long second = weigh ? metaspace() - classes : end - loaded;
    digest += ask(arrays, opcodes, types, opcodes.length * types.length);
    System.out.println(digest + " " + first + " " + second);
  }

  /** No stream, as linking one here would do work for a side that then needs it. */
  private static int[] numbers(String list) {
    String[] words = list.split(",", -1);
    int[] numbers = new int[words.length];
    for (int i = 0; i < words.length; i++) {
      numbers[i] = Integer.parseInt(words[i]);
    }
    return numbers;
  }

  private static <E> E[] pick(E[] all, int[] ordinals) {
    E[] picked = Arrays.copyOf(all, ordinals.length);
    for (int i = 0; i < ordinals.length; i++) {
      picked[i] = all[ordinals[i]];
    }
    return picked;
  }

  /** The stride is a prime, so the questions scatter, and enough of them reach every cell. */
  private static int ask(@Nullable ArrayTables arrays, ISD[] opcodes, MVT[] types, int count) {
    int digest = 0;
    for (int i = 0; i < count; i++) {
      int cell = i * 7919 % (opcodes.length * types.length);
      ISD opcode = opcodes[cell % opcodes.length];
      MVT type = types[cell / opcodes.length];
      LegalizeAction action =
          arrays == null
              ? Gfx900Tables.INSTANCE.getOperationAction(opcode, type)
              : arrays.getOperationAction(opcode, type);
      digest = 31 * digest + action.ordinal();
    }
    return digest;
  }

  private static long metaspace() {
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .filter(pool -> pool.getName().equals("Metaspace"))
        .mapToLong(pool -> pool.getUsage().getUsed())
        .sum();
  }
}
