package dev.lowergen.runtime.text;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.function.Block;
import dev.lowergen.runtime.function.Function;
import dev.lowergen.runtime.function.Global;
import dev.lowergen.runtime.function.MalformedFunctionException;
import dev.lowergen.runtime.function.Program;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Builds a program from its text, and goes on after a bad line. */
final class ProgramReader {
  /** What the indented lines belong to. It ends at the next line that starts another. */
  private interface Section {
    void read(Line line);

    void end();
  }

  private final GraphReader top;
  private final Lines lines;
  private final List<Global> globals = new ArrayList<>();
  private final List<Function> functions = new ArrayList<>();
  private final Set<String> names = new HashSet<>();
  private @Nullable EVT pointer;
  private Section section;

  ProgramReader(Lines lines, List<? extends Opcode> own) {
    this.top = new GraphReader(lines, own);
    this.lines = lines;
    this.section = withNothingToEnd(this::header);
  }

  Program read() {
    lines.forEach(this::statement);
    section.end();
    if (pointer == null && !lines.hasMistakes()) {
      lines.report(1, "a program starts with a line such as 'pointer i32'");
    }
    lines.requireNoMistakes();
    return new Program(
        Objects.requireNonNull(pointer), top.graph().getConventions(), globals, functions);
  }

  private void statement(Line line) {
    if (!List.of("global", "constant", "function").contains(line.peek())) {
      section.read(line);
      return;
    }
    section.end();
    // If this line is bad, those under it are passed over.
    section = withNothingToEnd(skipped -> {});
    String kind = line.next("a definition");
    String name = line.symbol();
    if (!names.add(name)) {
      throw line.wrong(Line.shown(name) + " is defined twice");
    }
    section =
        kind.equals("function")
            ? new FunctionSection(name, line)
            : new GlobalSection(name, kind.equals("constant"), line);
  }

  private void header(Line line) {
    if (line.skip("pointer")) {
      pointer = line.type();
      if (!pointer.isScalarInteger() || pointer.getSizeInBits() < Byte.SIZE) {
        throw line.unexpected("an integer type of at least 8 bits");
      }
      line.expectEnd();
    } else if (line.peek().equals("endian") || line.peek().equals("boolean")) {
      top.statement(line);
    } else {
      line.next("a definition");
      throw line.unexpected("'pointer', 'endian', 'boolean', 'global', 'constant' or 'function'");
    }
  }

  private static Section withNothingToEnd(Consumer<Line> reader) {
    return new Section() {
      @Override
      public void read(Line line) {
        reader.accept(line);
      }

      @Override
      public void end() {}
    };
  }

  /** Reads the end of a definition's line. */
  private static boolean isExported(Line line) {
    boolean isLocal = line.skip(",");
    if (isLocal) {
      line.expect("local");
    }
    line.expectEnd();
    return !isLocal;
  }

  private final class GlobalSection implements Section {
    private final Global head;
    private final List<Global.Datum> contents = new ArrayList<>();
    private BigInteger totalZeros = BigInteger.ZERO;

    GlobalSection(String name, boolean isConstant, Line line) {
      line.expect(",");
      line.expect("align");
      int alignment = line.count(Limits.OBJECT_BYTES);
      head = new Global(name, isExported(line), isConstant, alignment, List.of());
    }

    @Override
    public void read(Line line) {
      contents.add(
          switch (line.next("data")) {
            case "bytes" -> bytes(line);
            case "zeros" -> zeros(line);
            case "address" -> address(line);
            case "label" -> label(line);
            case "distance" -> distance(line);
            default -> throw line.unexpected("'bytes', 'zeros', 'address', 'label' or 'distance'");
          });
      line.expectEnd();
    }

    /**
     * A 64-bit machine may have gigabytes. The limit only keeps the global's size within a long.
     */
    private Global.Datum zeros(Line line) {
      BigInteger count = line.number();
      if (count.signum() < 0) {
        throw line.unexpected("a number of bytes");
      }
      totalZeros = totalZeros.add(count);
      if (totalZeros.bitLength() > 62) {
        throw line.wrong("over the limit of 2^62 - 1 zeros in a global");
      }
      return new Global.Zeros(count.longValue());
    }

    private static Global.Datum bytes(Line line) {
      String digits = line.next("hexadecimal digits");
      if (digits.length() % 2 != 0 || !digits.chars().allMatch(HexFormat::isHexDigit)) {
        throw line.unexpected("two hexadecimal digits for each byte");
      }
      return new Global.Bytes(digits);
    }

    private static Global.Datum address(Line line) {
      return new Global.Address(line.symbol(), line.skip(",") ? line.offset() : 0);
    }

    private static Global.Datum distance(Line line) {
      int bytes = line.count(Long.BYTES);
      if (bytes == 0) {
        throw line.unexpected("a size from 1 to 8");
      }
      return new Global.Distance(bytes, place("from", line), place("to", line));
    }

    private static Global.Datum place(String preposition, Line line) {
      line.expect(preposition);
      return switch (line.next("a place")) {
        case "address" -> address(line);
        case "label" -> label(line);
        default -> throw line.unexpected("'address' or 'label'");
      };
    }

    private static Global.Datum label(Line line) {
      String function = line.symbol();
      line.expect(",");
      return new Global.BlockAddress(function, line.symbol());
    }

    @Override
    public void end() {
      globals.add(
          new Global(
              head.name(), head.isExported(), head.isConstant(), head.alignment(), contents));
    }
  }

  private final class FunctionSection implements Section {
    private final String name;
    private final FunctionType type;
    private final boolean isExported;
    private final Line head;
    private final List<Block> blocks = new ArrayList<>();

    /** The number of each node's line, for a mistake that shows only in the whole function. */
    private final Map<SDNode, Integer> lineNumbers = new HashMap<>();

    private @Nullable GraphReader open;
    private Line openedBy;

    FunctionSection(String name, Line line) {
      this.name = name;
      this.type = new FunctionTypeReader(line).read();
      this.isExported = isExported(line);
      this.head = line;
      this.openedBy = line;
    }

    @Override
    public void read(Line line) {
      if (line.skip("block")) {
        endBlock();
        GraphReader reader = top.forBlock();
        open = reader;
        openedBy = line;
        blocks.add(
            new Block(
                line.symbol(),
                line.skip("(") ? line.list(")", () -> parameter(line)) : List.of(),
                reader.graph()));
        line.expectEnd();
        return;
      } else if (open == null) {
        line.next("a block");
        throw line.unexpected("'block'");
      }
      String first = line.peek();
      open.statement(line);
      Optional<SDNode> made = open.nodeNamed(first);
      made.ifPresent(node -> lineNumbers.putIfAbsent(node, line.lineNumber()));
      made.ifPresent(node -> requirePointerType(node, line));
      if (open.hasRoot()) {
        lineNumbers.put(open.graph().getRoot(), line.lineNumber());
      }
    }

    /** The calling convention computes these addresses, so they can have no other type. */
    private void requirePointerType(SDNode node, Line line) {
      boolean isOfArguments =
          node.getOpcode() == FunctionOpcode.VARIADIC_ARGUMENTS
              || node.getOpcode() == FunctionOpcode.STACK_ARGUMENTS;
      if (isOfArguments && pointer != null && !node.getValueTypes().equals(List.of(pointer))) {
        throw line.wrongAsAWhole(node.getOpcode() + " gives a pointer, which is an " + pointer);
      }
    }

    private static Block.Parameter parameter(Line line) {
      Attribute.Register register = line.register();
      line.expect(":");
      return new Block.Parameter(register, line.type());
    }

    private void endBlock() {
      if (open != null && !open.hasRoot()) {
        lines.report(openedBy.wrongAsAWhole("this block has no 'end' line"));
      }
    }

    @Override
    public void end() {
      endBlock();
      try {
        if (!lines.hasMistakes()) {
          functions.add(new Function(name, isExported, type, blocks));
        }
      } catch (MalformedFunctionException e) {
        int line = e.getNode().map(lineNumbers::get).orElse(head.lineNumber());
        lines.report(line, String.valueOf(e.getMessage()));
      }
    }
  }
}
