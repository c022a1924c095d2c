package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.bits.Concrete;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.function.Global;
import dev.lowergen.runtime.function.Program;
import dev.lowergen.runtime.semantics.Poisonable;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One run of a program. Its calls are on a stack of its own, so deep recursion needs none of
 * Java's.
 */
final class ProgramRun {
  private static final int DEEPEST_CALL = 100_000;

  private static final List<Poisonable<Concrete>> CHAIN = List.of(Value.CHAIN.toConcrete());

  private final EVT pointer;
  private final Map<String, PreparedFunction> functions;
  private final MemorySemantics accesses;
  private final NodeSemantics semantics;
  private final CallStack stack;
  private final SymbolTable symbols;
  private final ExternalCalls externals;

  /** The blocks that wait for a call to return, the latest first. */
  private final Deque<BlockRun> callers = new ArrayDeque<>();

  /**
   * Whether values are frozen as they leave a block or go to memory. The legalizer assumes so,
   * since real registers and memory hold no poison.
   */
  private final boolean freezes;

  ProgramRun(
      Program program,
      Map<String, PreparedFunction> functions,
      MemorySemantics accesses,
      Map<String, ExternalFunction> supplied,
      NodeSemantics semantics) {
    this.pointer = program.pointer();
    this.functions = functions;
    this.accesses = accesses;
    this.semantics = semantics;
    this.stack = new CallStack(accesses.memory(), pointer, accesses.pure().junk());
    this.symbols = new SymbolTable(program, accesses);
    this.externals = new ExternalCalls(accesses, pointer, stack, supplied);
    this.freezes = program.functions().stream().anyMatch(function -> function.type().isLegalized());
  }

  List<Value> run(PreparedFunction first, List<Value> arguments, long stepLimit) {
    FunctionType type = first.function().type();
    ValuePassing passing = new ValuePassing(accesses, stack);
    List<Value> operands = passing.operands(type, arguments);
    BlockRun running = enter(first, type, operands);
    for (long steps = 0; steps < stepLimit; steps++) {
      try {
        if (running.next < running.steps.size()) {
          running = running.step();
        } else if (running.returned == null) {
          running = running.successor();
        } else {
          List<Value> given = running.call.returning(running.returned);
          stack.moveTo(running.call.stackBefore);
          if (callers.isEmpty()) {
            return passing.results(type, operands, given);
          }
          running = callers.pop();
          running.resume(given);
        }
      } catch (UndefinedBehaviorException e) {
        throw new UndefinedBehaviorException(
            e.getMessage()
                + ", in block "
                + running.name
                + " of "
                + running.call.code.function().name());
      }
    }
    throw new StepLimitException(stepLimit);
  }

  private BlockRun enter(PreparedFunction callee, FunctionType type, List<Value> operands) {
    if (callers.size() >= DEEPEST_CALL) {
      throw new UndefinedBehaviorException("calls are more than " + DEEPEST_CALL + " deep");
    }
    return new BlockRun(
        new Activation(callee, type, operands, pointer, accesses, stack), callee.entry());
  }

  private Value frozen(Value value) {
    return freezes && value.isPoison()
        ? accesses.pure().apply(ISD.FREEZE, value.type(), value)
        : value;
  }

  private Poisonable<Concrete> frozen(Poisonable<Concrete> value) {
    return value.poison().isSet() ? frozen(Value.from(value)).toConcrete() : value;
  }

  /** One execution of one block. */
  private final class BlockRun extends GraphRun {
    private final Activation call;
    private final String name;
    private final List<Schedule.Step> steps;
    private int next;
    private @Nullable List<Value> returned;

    BlockRun(Activation call, PreparedFunction.PreparedBlock block) {
      super(block.schedule(), ProgramRun.this.accesses, semantics);
      this.call = call;
      this.name = block.block().name();
      this.steps = block.schedule().steps();
    }

    /** Runs the next node, and returns the block to go on in. */
    BlockRun step() {
      Schedule.Step step = steps.get(next++);
      SDNode node = step.node();
      if (node.getOpcode() == FunctionOpcode.LIVE_IN) {
        set(node, List.of(Objects.requireNonNull(call.registers.get(node.getAttribute()))));
      } else if (node.getOpcode() == FunctionOpcode.LIVE_OUT) {
        call.registers.put(node.getAttribute(), frozen(operands(node).get(0)));
        set(node, CHAIN);
      } else if (node.getOpcode() == ISD.BasicBlock || node.getOpcode() == PseudoOpcode.Return) {
        set(node, CHAIN);
      } else if (node.getAttribute() instanceof Attribute.Callee callee) {
        return call(node, callee);
      } else {
        run(step);
      }
      return this;
    }

    private BlockRun call(SDNode node, Attribute.Callee callee) {
      try {
        List<Value> in = operandsOf(node);
        String symbol = symbols.nameAt(in.get(1), String.class, "function");
        List<Value> operands =
            in.subList(2, in.size()).stream().map(ProgramRun.this::frozen).toList();
        PreparedFunction defined = functions.get(symbol);
        if (defined == null) {
          resume(externals.call(symbol, callee, operands));
          return this;
        }
        callers.push(this);
        return enter(defined, callee.type(), operands);
      } catch (UndefinedBehaviorException e) {
        throw new UndefinedBehaviorException(e.getMessage() + ", in " + node);
      }
    }

    /** Gives the call that has just run its values. */
    void resume(List<Value> given) {
      set(
          steps.get(next - 1).node(),
          Value.toConcrete(withChain(given.stream().map(ProgramRun.this::frozen).toList())));
    }

    BlockRun successor() {
      SDNode edge =
          taken()
              .orElseThrow(
                  () -> new UndefinedBehaviorException("the block ends, and no branch is taken"));
      PreparedFunction.PreparedBlock target = call.code.block(edge.getSymbolName());
      List<Poisonable<Concrete>> arguments = operands(edge);
      for (int i = 0; i < arguments.size(); i++) {
        call.registers.put(target.block().parameters().get(i).register(), frozen(arguments.get(i)));
      }
      return new BlockRun(call, target);
    }

    @Override
    Value argument(Attribute.Input input, EVT type) {
      return call.argument(input);
    }

    @Override
    Value object(SDNode node) {
      return node.getAttribute() instanceof Attribute.Slot slot
          ? address(node, call.addressOf(slot))
          : super.object(node);
    }

    @Override
    Poisonable<Concrete> stored(Poisonable<Concrete> value) {
      return frozen(value);
    }

    @Override
    Optional<List<Value>> functionNode(SDNode node, List<Value> in) {
      Opcode opcode = node.getOpcode();
      if (node.getNumValues() == 1 && node.getValueType(0) != MVT.Other) {
        return Optional.of(List.of(address(node, addressIn(node))));
      } else if (opcode == ISD.STACKSAVE || opcode == ISD.DYNAMIC_STACKALLOC) {
        long address =
            opcode == ISD.STACKSAVE
                ? stack.pointer()
                : stack.push(
                    MemorySemantics.address(in.get(1)),
                    node.getAccess().orElseThrow().memOperand().alignment());
        return Optional.of(List.of(address(node, address), Value.CHAIN));
      } else if (opcode == ISD.STACKRESTORE) {
        stack.moveTo(MemorySemantics.address(in.get(1)));
      } else if (opcode == FunctionOpcode.RETURN) {
        returned = taken().isEmpty() ? in.subList(1, in.size()) : null;
      } else if (opcode == FunctionOpcode.SWITCH || opcode.has(Property.BRANCHES)) {
        take(taken().orElseGet(() -> destination(node, in)));
      } else if (opcode != FunctionOpcode.UNREACHABLE || taken().isEmpty()) {
        return super.functionNode(node, in);
      }
      return Optional.of(List.of(Value.CHAIN));
    }

    private long addressIn(SDNode leaf) {
      String function = call.code.function().name();
      if (leaf.getOpcode() instanceof FunctionOpcode) {
        return call.stackArguments;
      } else if (leaf.getOpcode() == ISD.JumpTable) {
        return symbols.jumpTable(function, leaf);
      }
      return symbols.addressOf(
          leaf.getOpcode() == ISD.BlockAddress
              ? new Global.BlockAddress(function, leaf.getSymbolName())
              : leaf.getSymbolName());
    }

    /** The edge that a switch or an indirect branch takes. */
    private SDNode destination(SDNode node, List<Value> in) {
      Value chosen = in.get(node.getOpcode() == ISD.BR_JT ? 2 : 1);
      if (chosen.isPoison()) {
        throw new UndefinedBehaviorException("a branch depends on poison");
      } else if (node.getAttribute() instanceof Attribute.Cases cases) {
        return node.getOperand(3 + cases.values().indexOf(chosen.bits())).node();
      } else if (node.getOpcode() == ISD.BR_JT) {
        SDNode table = node.getOperand(1).node();
        if (chosen.bits().compareTo(BigInteger.valueOf(table.getNumOperands())) >= 0) {
          throw new UndefinedBehaviorException("the jump table has no entry " + chosen);
        }
        return table.getOperand(chosen.bits().intValue()).node();
      }
      Global.BlockAddress target = symbols.nameAt(chosen, Global.BlockAddress.class, "block");
      return steps.subList(0, next).stream()
          .map(Schedule.Step::node)
          .filter(
              edge ->
                  edge.getOpcode() == ISD.BasicBlock
                      && target.equals(
                          new Global.BlockAddress(
                              call.code.function().name(), edge.getSymbolName())))
          .findAny()
          .orElseThrow(() -> new UndefinedBehaviorException("no edge leads to " + target.block()));
    }

    private Value address(SDNode node, long address) {
      return Value.of(node.getValueType(0), address);
    }
  }
}
