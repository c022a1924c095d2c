package dev.lowergen.samples.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.emit.java.JavaEmitter;
import dev.lowergen.model.Spec;
import dev.lowergen.pipeline.Loader;
import dev.lowergen.pipeline.Pipeline;
import dev.lowergen.pipeline.Purpose;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Release;
import dev.lowergen.runtime.dag.SelectionDAG;
import java.io.IOException;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;

/** Does one kind of work at two sizes, warm, so that start-up does not flatter the ratio. */
public final class ScalingProbe {
  /** What grows. */
  enum Work {
    RULES(8_000, "rule lines"),
    TURNS(81_000, "rules run by loops"),
    NODES(100_000, "chained nodes"),
    NEAR_NODES(100_000, "chained nodes with near operands");

    private final int size;
    private final String noun;

    Work(int size, String noun) {
      this.size = size;
      this.noun = noun;
    }

    String title() {
      return String.format(Locale.ROOT, "%,d %s against %,d", 10 * size, noun, size);
    }
  }

  private record Cost(long nanoseconds, long bytes, long pausedMilliseconds) {
    @Override
    public String toString() {
      return nanoseconds + " " + bytes + " " + pausedMilliseconds;
    }
  }

  private ScalingProbe() {}

  /** Takes a kind of work and a folder. Prints the cost of the smaller size and of the larger. */
  public static void main(String[] arguments) throws IOException {
    Work work = Work.valueOf(arguments[0]);
    Path spec = Path.of(arguments[1], "scaled.ltd");
    List<Cost> small = new ArrayList<>();
    List<Cost> large = new ArrayList<>();
    for (int round = 0; round < 3; round++) {
      small.add(measure(work, work.size, spec));
      large.add(measure(work, 10 * work.size, spec));
    }
    Comparator<Cost> time = Comparator.comparingLong(Cost::nanoseconds);
    System.out.println(Collections.min(small, time) + " " + Collections.min(large, time));
  }

  private static Cost measure(Work work, int size, Path spec) throws IOException {
    long heap = Bench.liveHeap();
    Supplier<Object> job =
        switch (work) {
          case RULES -> generating(Files.writeString(spec, lines(size)));
          case TURNS -> generating(Files.writeString(spec, loops(size)));
          case NODES -> legalizing(size, Integer.MAX_VALUE);
          case NEAR_NODES -> legalizing(size, 100);
        };
    long pausedBefore = paused();
    long start = System.nanoTime();
    Object result = job.get();
    long time = System.nanoTime() - start;
    long paused = paused() - pausedBefore;
    try {
      return new Cost(time, Bench.liveHeap() - heap, paused);
    } finally {
      Reference.reachabilityFence(job);
      Reference.reachabilityFence(result);
    }
  }

  private static long paused() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .mapToLong(GarbageCollectorMXBean::getCollectionTime)
        .sum();
  }

  private static Supplier<Object> legalizing(int size, int reach) {
    List<Chain.Operation> operations =
        List.copyOf(EnumSet.range(Chain.Operation.add, Chain.Operation.xor));
    SelectionDAG graph = Chain.random(new Random(1), size, reach, operations).graph();
    return () -> Chain.legalizer().legalize(graph);
  }

  private static Supplier<Object> generating(Path spec) {
    return () -> {
      Diagnostics diagnostics = new Diagnostics();
      List<Spec> specs =
          Pipeline.check(List.of(spec), Purpose.JAVA, Loader.of(Map.of(), diagnostics));
      JavaEmitter emitter = JavaEmitter.of(specs, "scaled", diagnostics);
      if (diagnostics.hasErrors()) {
        throw new IllegalStateException(diagnostics.toString());
      }
      return List.of(specs, emitter.generated(), diagnostics.toString());
    };
  }

  /** Each line sets a cell of its own. */
  private static String lines(int count) {
    List<String> cells = new ArrayList<>();
    for (ISD opcode : Release.llvm(19).opcodes()) {
      Release.llvm(19).types().forEach(type -> cells.add("ISD::" + opcode + ", MVT::" + type));
    }
    Collections.shuffle(cells, new Random(1));
    return cells.stream()
        .limit(count)
        .map(cell -> "setOperationAction(" + cell + ", Custom);\n")
        .collect(joining("", "addRegisterClass(i32, R);\n", ""));
  }

  /** One line, whose turns overwrite one another. */
  private static String loops(int count) {
    return """
        addRegisterClass(i32, R);
        defvar types = !foreach(i, !range(100), MVT::vector_valuetypes()[i]);
        foreach i = !range(%d) in
          foreach op = [ADD, SUB, MUL, AND, OR, XOR, SHL, SRA, SRL] in
            foreach type = types in
              setOperationAction(op, type, Custom);
        """
        .formatted(count / 900);
  }
}
