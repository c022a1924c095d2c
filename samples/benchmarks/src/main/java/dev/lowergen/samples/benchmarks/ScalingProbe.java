package dev.lowergen.samples.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.lowergen.Lowergen;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.emit.java.JavaEmitter;
import dev.lowergen.ir.IrModule;
import dev.lowergen.model.Spec;
import dev.lowergen.pipeline.Loader;
import dev.lowergen.pipeline.Pipeline;
import dev.lowergen.pipeline.Purpose;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Release;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.samples.riscv.Compiler;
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
import java.util.stream.IntStream;

/** Does one kind of work at two sizes, warm, so that start-up does not flatter the ratio. */
public final class ScalingProbe {
  /** What grows. */
  enum Work {
    RULES(8_000, "rule lines"),
    TURNS(81_000, "rules run by loops"),
    PATTERNS(100, "patterns"),
    NODES(100_000, "chained nodes"),
    BLOCKS(3_000, "blocks");

    final int size;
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
          case PATTERNS -> generating(Files.writeString(spec, patterns(size)));
          case NODES -> legalizing(size);
          case BLOCKS ->
              compiling(Files.writeString(spec.resolveSibling("scaled.ll"), blocks(size)));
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

  private static Supplier<Object> legalizing(int size) {
    List<Chain.Operation> operations =
        List.copyOf(EnumSet.range(Chain.Operation.add, Chain.Operation.xor));
    SelectionDAG graph =
        Chain.random(new Random(1), MVT.i64, size, Integer.MAX_VALUE, operations).graph();
    return () -> Chain.legalizer().legalize(graph);
  }

  private static Supplier<Object> compiling(Path file) {
    return () -> {
      IrModule module = Lowergen.readIr(file).value().orElseThrow();
      return List.of(module, Compiler.compile(module));
    };
  }

  /** One function of small loops in a row, each with a choice, and so of three blocks. */
  private static String blocks(int count) {
    String loop =
        """
        headN:
          %xN = phi i32 [%zM, %tailM], [%zN, %tailN]
          %oddN = icmp ult i32 %xN, %a
          br i1 %oddN, label %thenN, label %tailN
        thenN:
          %yN = load volatile i32, ptr %p
          br label %tailN
        tailN:
          %stepN = phi i32 [N, %headN], [%yN, %thenN]
          %zN = add i32 %xN, %stepN
          %againN = icmp slt i32 %zN, %a
          br i1 %againN, label %headN, label %headO
        """;
    StringBuilder text =
        new StringBuilder(
            """
            target triple = "riscv32"
            target datalayout = "e-p:32:32-i64:64"
            define i32 @f(i32 %z0, i32 %a, ptr %p) {
            tail0:
              br label %head1
            """);
    int loops = count / 3;
    for (int i = 1; i <= loops; i++) {
      text.append(loop.replace("M", "" + (i - 1)).replace("N", "" + i).replace("O", "" + (i + 1)));
    }
    return text + "head" + (loops + 1) + ":\n  ret i32 %z" + loops + "\n}\n";
  }

  /** Each has a pair of opcodes and a constant of its own. */
  private static String patterns(int count) {
    List<String> opcodes = List.of("add", "sub", "mul", "and", "or", "xor", "smin", "umax");
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                "def : Combine<(%s (%s i32:$a, %s), $b), (shl $a, $b)>;\n"
                    .formatted(opcodes.get(i % 8), opcodes.get(i / 8 % 8), 2 + i / 64))
        .collect(joining("", "addRegisterClass(i32, R);\n", ""));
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
