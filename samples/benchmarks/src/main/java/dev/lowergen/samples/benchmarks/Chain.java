package dev.lowergen.samples.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.samples.benchmarks.targets.Riscv32MTables;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Operations on i64, each of which takes the result before it and a random earlier value. */
record Chain(List<Link> links) {
  private static final int ARGUMENTS = 4;

  /** The operations, under their names in LLVM IR. */
  enum Operation {
    add(ISD.ADD),
    sub(ISD.SUB),
    and(ISD.AND),
    or(ISD.OR),
    xor(ISD.XOR),
    mul(ISD.MUL),
    shl(ISD.SHL),
    lshr(ISD.SRL),
    ashr(ISD.SRA);

    private final ISD opcode;

    Operation(ISD opcode) {
      this.opcode = opcode;
    }
  }

  /** Values are numbered from the arguments on. */
  record Link(Operation operation, int earlier) {}

  /** An operation's second operand is one of the {@code reach} values before its first. */
  static Chain random(Random random, int length, int reach, List<Operation> operations) {
    List<Link> links = new ArrayList<>();
    for (int i = 0; i < length; i++) {
      Operation operation = operations.get(random.nextInt(operations.size()));
      int earlier = ARGUMENTS + i - 1;
      int oldest = Math.max(0, earlier - reach);
      links.add(new Link(operation, oldest + random.nextInt(earlier - oldest)));
    }
    return new Chain(links);
  }

  /**
   * For riscv32 with a multiplier. Selects stay, and its other Custom cells take the generic rules.
   */
  static TargetLowering lowering() {
    return TargetLowering.withHandler(
        Riscv32MTables.INSTANCE,
        // LLVM's handler leaves one node for a select too.
        (node, dag) -> node.getOpcode() == ISD.SELECT ? Outcome.keep() : Outcome.generic());
  }

  /** The legalizer alone, with no combiner before or after it. */
  static Legalizer legalizer() {
    return Legalizer.of(lowering()).withoutCombiner();
  }

  SelectionDAG graph() {
    SelectionDAG dag = new SelectionDAG();
    List<SDValue> values = new ArrayList<>();
    for (int i = 0; i < ARGUMENTS; i++) {
      values.add(dag.getArgument(i, MVT.i64));
    }
    SDValue last = values.get(ARGUMENTS - 1);
    for (Link link : links) {
      last = dag.getNode(link.operation.opcode, MVT.i64, last, values.get(link.earlier));
      values.add(last);
    }
    dag.setRoot(List.of(last));
    return dag;
  }

  String function(String name) {
    StringBuilder text = new StringBuilder("define i64 @" + name);
    text.append(
        IntStream.range(0, ARGUMENTS)
            .mapToObj(i -> "i64 %v" + i)
            .collect(joining(", ", "(", ") {\n")));
    int last = ARGUMENTS - 1;
    for (Link link : links) {
      text.append(
          "  %%v%s = %s i64 %%v%s, %%v%s\n"
              .formatted(last + 1, link.operation, last, link.earlier));
      last++;
    }
    return text + "  ret i64 %v" + last + "\n}\n";
  }
}
