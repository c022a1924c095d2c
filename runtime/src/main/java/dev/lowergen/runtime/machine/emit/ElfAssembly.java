package dev.lowergen.runtime.machine.emit;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.function.Global;
import dev.lowergen.runtime.machine.MachineOperand;
import dev.lowergen.runtime.machine.MachineOperand.Edge;
import dev.lowergen.runtime.machine.MachineOperand.Immediate;
import dev.lowergen.runtime.machine.MachineOperand.Physical;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Writes a file for the GNU assembler or LLVM's, on a target whose objects are ELF. It handles what
 * is the same on all of them: sections, symbols, labels, data, jump tables and pooled constants.
 * The backend supplies the text of the instructions.
 *
 * <pre>{@code
 * ElfAssembly assembly = new ElfAssembly(MVT.i32, true);
 * SymbolOptions exported = new SymbolOptions(SymbolOptions.Binding.GLOBAL, Optional.empty(), false);
 * assembly.beginFunction(machineFunction.name(), exported, 4);
 * for (MachineBlock block : machineFunction.blocks()) {
 *   assembly.beginBlock(block.name());
 *   for (MachineInstr each : block.instructions()) {
 *     // Calls and returns have no text in the spec.
 *     assembly.add(each.opcode() == FunctionOpcode.RETURN ? "ret" : each.text(assembly::spell));
 *   }
 * }
 * assembly.endFunction();
 * String text = assembly.finish();
 * }</pre>
 *
 * <p>A name with a quote, a backslash or a control character means different things to the two
 * assemblers, so each method refuses it with an {@link IllegalArgumentException}.
 */
public final class ElfAssembly {
  private static final Pattern PLAIN_NAME = Pattern.compile("\\.?[A-Za-z_][\\w.]*");
  private static final Pattern UNSPELLABLE = Pattern.compile("[\"\\\\\\p{Cntrl}]");
  private static final Pattern ZEROED_SECTION = Pattern.compile("\\.[st]?bss(\\..*)?");
  private static final int BYTES_IN_A_LINE = 32;

  private final EVT pointer;
  private final boolean isLittleEndian;
  private final StringBuilder text = new StringBuilder();
  private final Map<Global.BlockAddress, String> labels = new LinkedHashMap<>();
  private final Map<String, String> symbols = new HashMap<>();
  private final Set<Global.BlockAddress> placed = new HashSet<>();

  /** The jump tables and the pooled constants, by their contents. */
  private final Map<List<Global.Datum>, Global> constants = new LinkedHashMap<>();

  private String function = "";

  /** Begins an empty file for a machine with this type of pointers and this byte order. */
  public ElfAssembly(EVT pointer, boolean isLittleEndian) {
    this.pointer = pointer;
    this.isLittleEndian = isLittleEndian;
  }

  /** Adds an instruction or a directive; or several, on a line each. */
  public void add(String lines) {
    if (lines.indexOf('\n') < 0 && !lines.isEmpty()) {
      addLine(lines);
    } else {
      lines.lines().forEach(this::addLine);
    }
  }

  private void addLine(String line) {
    text.append("  ").append(line).append('\n');
  }

  /** Begins a function: its section, its symbol, and an alignment in bytes. */
  public void beginFunction(String name, SymbolOptions options, int alignment) {
    function = name;
    begin(name, options, ".text", "\"ax\", %progbits", alignment, "%function");
  }

  /** Writes the label of a block of the current function. */
  public void beginBlock(String block) {
    Global.BlockAddress address = new Global.BlockAddress(function, block);
    placed.add(address);
    text.append(spell(address)).append(":\n");
  }

  /** Ends the current function. */
  public void endFunction() {
    add(".size " + symbol(function) + ", . - " + symbol(function));
  }

  /**
   * Returns the text of an operand in the current function: a physical register, a number, an edge,
   * or an address outside the frame. A jump table or a pooled constant gets a label, and {@link
   * #finish} writes its data.
   *
   * @throws IllegalStateException for a virtual register or an address in the frame
   */
  public String spell(MachineOperand operand) {
    if (operand instanceof MachineOperand.Symbol global) {
      return symbol(global.name());
    } else if (operand instanceof Edge edge) {
      return spell(blockAt(edge.block()));
    } else if (operand instanceof MachineOperand.BlockAddress address) {
      return spell(blockAt(address.block()));
    } else if (operand instanceof MachineOperand.JumpTable table) {
      return constant(table.blocks().stream().map(this::blockAt).toList(), pointer);
    } else if (operand instanceof MachineOperand.Pooled pooled) {
      return constant(List.of(bytesOf(pooled.constant())), pooled.constant().type());
    } else if (operand instanceof Physical || operand instanceof Immediate) {
      return operand.toString();
    }
    throw new IllegalStateException(
        operand + " has no spelling; allocate registers and the frame first");
  }

  /** Adds a global with its contents. */
  public void define(Global global, SymbolOptions options) {
    boolean isZero = global.contents().stream().allMatch(Global.Zeros.class::isInstance);
    boolean isReadOnly = global.isConstant() && !options.isThreadLocal();
    boolean takesNoRoom =
        isZero
            && !isReadOnly
            && options.section().map(ZEROED_SECTION.asMatchPredicate()::test).orElse(true);
    begin(
        global.name(),
        options,
        isReadOnly ? ".rodata" : (options.isThreadLocal() ? ".t" : ".") + (isZero ? "bss" : "data"),
        (isReadOnly ? "\"a\"" : options.isThreadLocal() ? "\"awT\"" : "\"aw\"")
            + (takesNoRoom ? ", %nobits" : ", %progbits"),
        global.alignment(),
        "%object");
    global.contents().forEach(this::addDatum);
    add(".size " + symbol(global.name()) + ", " + global.size(pointer));
  }

  /** Defines a symbol as another name for an address. */
  public void alias(String name, Global.Address place, SymbolOptions.Binding binding) {
    bind(name, binding);
    add(".set " + symbol(name) + ", " + spell(place));
  }

  /**
   * Sets a symbol's binding. Definitions do this themselves, so call it only for a weak symbol that
   * is not defined here.
   */
  public void bind(String name, SymbolOptions.Binding binding) {
    if (binding != SymbolOptions.Binding.LOCAL) {
      add((binding == SymbolOptions.Binding.WEAK ? ".weak " : ".globl ") + symbol(name));
    }
  }

  /** Adds the constants that the code needs, and returns the whole text. Call it once. */
  public String finish() {
    SymbolOptions local = new SymbolOptions(SymbolOptions.Binding.LOCAL, Optional.empty(), false);
    constants.values().forEach(constant -> define(constant, local));
    // A block that no branch goes to may be gone, and any address but zero will do for it.
    labels.forEach(
        (block, label) -> {
          if (!placed.contains(block)) {
            add(".set " + label + ", " + symbol(block.function()));
          }
        });
    add(".section .note.GNU-stack, \"\", %progbits");
    return text.toString();
  }

  private void begin(
      String name,
      SymbolOptions options,
      String usualSection,
      String flags,
      int alignment,
      String kind) {
    text.append('\n');
    add(".section " + symbol(options.section().orElse(usualSection)) + ", " + flags);
    bind(name, options.binding());
    add(".type " + symbol(name) + ", " + kind);
    add(".balign " + alignment);
    text.append(symbol(name)).append(":\n");
  }

  private Global.Datum blockAt(String block) {
    return new Global.BlockAddress(function, block);
  }

  private String constant(List<Global.Datum> contents, EVT element) {
    return constants
        .computeIfAbsent(
            contents,
            first ->
                new Global(
                    ".LC" + constants.size(), false, true, element.getNaturalAlignment(), contents))
        .name();
  }

  /** Lane 0 comes first in memory, in either byte order. */
  private Global.Datum bytesOf(Attribute.Pooled constant) {
    byte[] bytes = new byte[constant.type().getStoreSize()];
    int lane =
        constant.type().getScalarSizeInBits() % Byte.SIZE == 0
            ? constant.type().getScalarType().getStoreSize()
            : bytes.length;
    for (int i = 0; i < bytes.length; i++) {
      bytes[isLittleEndian ? i : i - i % lane + (lane - 1 - i % lane)] =
          constant.bits().shiftRight(Byte.SIZE * i).byteValue();
    }
    return Global.Bytes.of(bytes);
  }

  private void addDatum(Global.Datum datum) {
    long size = datum.size(pointer);
    if (datum instanceof Global.Bytes bytes) {
      byte[] all = bytes.toArray();
      for (int i = 0; i < all.length; i += BYTES_IN_A_LINE) {
        add(
            ".ascii "
                + quoted(Arrays.copyOfRange(all, i, Math.min(all.length, i + BYTES_IN_A_LINE))));
      }
    } else if (datum instanceof Global.Zeros) {
      add(".zero " + size);
    } else {
      add((size == 1 ? ".byte " : "." + size + "byte ") + spell(datum));
    }
  }

  private String spell(Global.Datum datum) {
    if (datum instanceof Global.Address address) {
      return symbol(address.symbol())
          + (address.offset() > 0 ? "+" : "")
          + (address.offset() == 0 ? "" : address.offset());
    } else if (datum instanceof Global.Distance distance) {
      return "(" + spell(distance.to()) + ") - (" + spell(distance.from()) + ")";
    }
    return labels.computeIfAbsent((Global.BlockAddress) datum, first -> ".LB" + labels.size());
  }

  private static String quoted(byte[] bytes) {
    StringBuilder quoted = new StringBuilder("\"");
    for (byte each : bytes) {
      if (each >= ' ' && each <= '~' && each != '"' && each != '\\') {
        quoted.append((char) each);
      } else {
        quoted.append('\\').append(each >> 6 & 3).append(each >> 3 & 7).append(each & 7);
      }
    }
    return quoted.append('"').toString();
  }

  private String symbol(String name) {
    return symbols.computeIfAbsent(name, ElfAssembly::spellName);
  }

  private static String spellName(String name) {
    if (UNSPELLABLE.matcher(name).find()) {
      throw new IllegalArgumentException(
          "assembly cannot spell the name " + new Attribute.Symbol(name));
    }
    return PLAIN_NAME.matcher(name).matches() ? name : '"' + name + '"';
  }
}
