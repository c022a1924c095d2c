package dev.lowergen.samples.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.samples.benchmarks.targets.Riscv32MTables;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Operations on one type, each of which takes the result before it and a random earlier value. It
 * can be written as a graph, and as a function for llc.
 */
record Chain(MVT type, List<Link> links) {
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
    ashr(ISD.SRA),
    fadd(ISD.FADD),
    fsub(ISD.FSUB),
    fmul(ISD.FMUL),
    fdiv(ISD.FDIV),
    /** Compares its operands, and gives their sum or the earlier one. */
    select(ISD.SELECT),
    /** Stores the result before it, and adds the earlier value to what it loads from elsewhere. */
    store(ISD.STORE);

    private final ISD opcode;

    Operation(ISD opcode) {
      this.opcode = opcode;
    }
  }

  /** Values are numbered from the arguments on. */
  record Link(Operation operation, int earlier) {}

  /** An operation's second operand is one of the {@code reach} values before its first. */
  static Chain random(Random random, MVT type, int length, int reach, List<Operation> operations) {
    List<Link> links = new ArrayList<>();
    for (int i = 0; i < length; i++) {
      Operation operation = operations.get(random.nextInt(operations.size()));
      int earlier = ARGUMENTS + i - 1;
      int oldest = Math.max(0, earlier - reach);
      links.add(new Link(operation, oldest + random.nextInt(earlier - oldest)));
    }
    return new Chain(type, links);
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
      values.add(dag.getArgument(i, type));
    }
    List<SDValue> chain = new ArrayList<>();
    SDValue last = values.get(ARGUMENTS - 1);
    for (Link link : links) {
      SDValue earlier = values.get(link.earlier);
      last =
          switch (link.operation) {
            case select ->
                dag.getSelect(
                    dag.getSetCC(MVT.i1, last, earlier, CondCode.SETLT),
                    dag.getNode(ISD.ADD, type, last, earlier),
                    earlier);
            case store -> {
              MemOperand place = MemOperand.aligned(type.getStoreSize());
              SDValue to = address(dag, 0, values.size());
              SDValue stored = dag.getStore(dag.getTokenFactor(chain), last, to, place);
              SDNode load = dag.getLoad(type, stored, address(dag, 1, values.size()), place);
              chain = List.of(load.getValue(1));
              yield dag.getNode(ISD.ADD, type, load.getValue(0), earlier);
            }
            default -> dag.getNode(link.operation.opcode, type, last, earlier);
          };
      values.add(last);
    }
    dag.setRoot(chain.isEmpty() ? List.of(last) : List.of(last, chain.get(0)));
    return dag;
  }

  private SDValue address(SelectionDAG dag, int array, int index) {
    return dag.getMemBasePlusOffset(
        dag.getArgument(ARGUMENTS + array, MVT.i32), (long) index * type.getStoreSize());
  }

  String function(String name) {
    boolean hasArrays = links.stream().anyMatch(link -> link.operation == Operation.store);
    StringBuilder text = new StringBuilder("define TYPE @" + name);
    text.append(
        IntStream.range(0, ARGUMENTS)
            .mapToObj(i -> "TYPE %v" + i)
            .collect(joining(", ", "(", hasArrays ? ", ptr %to, ptr %from) {\n" : ") {\n")));
    int last = ARGUMENTS - 1;
    for (Link link : links) {
      text.append(
          instructions(link.operation)
              .replace("LAST", "%v" + last++)
              .replace("EARLIER", "%v" + link.earlier)
              .replace("NEW", String.valueOf(last)));
    }
    return (text + "ret TYPE %v" + last + "\n}\n").replace("TYPE", spelling());
  }

  private static String instructions(Operation operation) {
    return switch (operation) {
      case select ->
          """
          %cNEW = icmp slt TYPE LAST, EARLIER
          %sNEW = add TYPE LAST, EARLIER
          %vNEW = select i1 %cNEW, TYPE %sNEW, TYPE EARLIER
          """;
      case store ->
          """
          %tNEW = getelementptr TYPE, ptr %to, i32 NEW
          store TYPE LAST, ptr %tNEW
          %fNEW = getelementptr TYPE, ptr %from, i32 NEW
          %lNEW = load TYPE, ptr %fNEW
          %vNEW = add TYPE %lNEW, EARLIER
          """;
      default -> "%vNEW = " + operation + " TYPE LAST, EARLIER\n";
    };
  }

  private String spelling() {
    return type.isVector()
        ? "<" + type.getLaneCount() + " x " + type.getScalarType() + ">"
        : type == MVT.f64 ? "double" : type.toString();
  }
}
