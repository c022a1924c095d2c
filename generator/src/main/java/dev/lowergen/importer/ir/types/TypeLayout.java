package dev.lowergen.importer.ir.types;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.importer.DataLayout;
import dev.lowergen.importer.ir.syntax.IrMistake;
import dev.lowergen.importer.ir.syntax.Literals;
import dev.lowergen.runtime.EVT;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.Token;

/** A module's byte order and pointers, and the alignment of each type. */
public final class TypeLayout {
  /** A letter, a width, an alignment, a preferred alignment and the width of an index, in bits. */
  private static final Pattern ALIGNMENT =
      Pattern.compile(
          "([ifvap])(\\d{0,7})(?::(\\d{1,7}))(?::(\\d{1,7}))?(?::\\d{1,7})?(?::(\\d{1,7}))?");

  private final DataLayout machine;

  /** Alignments in bytes, by the width in bits. These are LLVM's, where a layout gives none. */
  private final TreeMap<Integer, Integer> integers =
      new TreeMap<>(Map.of(8, 1, 16, 2, 32, 4, 64, 4));

  private final Map<Integer, Integer> floats = new HashMap<>();
  private final Map<Integer, Integer> vectors = new HashMap<>();
  private int pointers;
  private int aggregates = 1;

  private TypeLayout(DataLayout machine) {
    this.machine = machine;
    this.pointers = machine.pointer().getNaturalAlignment();
  }

  /** For a module that has no data layout. Types up to 128 bits have their natural alignments. */
  public static TypeLayout natural(DataLayout machine) {
    TypeLayout layout = new TypeLayout(machine);
    layout.integers.putAll(Map.of(64, 8, 128, 16));
    return layout;
  }

  /** Reads the string of a {@code target datalayout}. */
  public static TypeLayout parse(Token string) {
    String text = Literals.string(string.getText());
    Diagnostics diagnostics = new Diagnostics();
    TypeLayout layout =
        new TypeLayout(
            DataLayout.parse(Source.of("", text), diagnostics)
                .orElseThrow(() -> IrMistake.wrong(string, diagnostics.all().get(0).message())));
    if (layout.machine.pointer().getSizeInBits() < Byte.SIZE) {
      throw IrMistake.unsupported(string, "pointers of fewer than 8 bits");
    }
    for (String part : text.split("-", -1)) {
      Matcher numbers = ALIGNMENT.matcher(part);
      if (numbers.matches()) {
        layout.set(numbers, string);
      }
    }
    return layout;
  }

  private void set(Matcher part, Token string) {
    int width = Integer.parseInt("0" + part.group(2));
    switch (part.group(1)) {
      case "i" -> integers.put(width, bytes(part.group(3), string));
      case "f" -> floats.put(width, bytes(part.group(3), string));
      case "v" -> vectors.put(width, bytes(part.group(3), string));
      case "a" -> aggregates = bytes(part.group(3), string);
      default -> {
        // For a pointer, the first number is its address space, and its width comes next.
        if (width == 0 && part.group(5) != null && !part.group(5).equals(part.group(3))) {
          throw IrMistake.unsupported(string, "pointers that are wider than their offsets");
        } else if (width == 0 && part.group(4) != null) {
          pointers = bytes(part.group(4), string);
        }
      }
    }
  }

  private static int bytes(String bits, Token string) {
    int bytes = Math.max(1, Integer.parseInt(bits) / Byte.SIZE);
    if (Integer.bitCount(bytes) != 1) {
      throw IrMistake.wrong(string, "the alignment " + bits + " is not a power of two");
    }
    return bytes;
  }

  public boolean isLittleEndian() {
    return machine.littleEndian();
  }

  public IrType.Simple pointer() {
    return new IrType.Simple(machine.pointer(), pointers);
  }

  IrType.Simple simple(EVT type) {
    int bits = type.getSizeInBits();
    if (type.isScalarInteger()) {
      return new IrType.Simple(
          type,
          Objects.requireNonNullElse(integers.ceilingEntry(bits), integers.lastEntry()).getValue());
    }
    return new IrType.Simple(
        type, (type.isVector() ? vectors : floats).getOrDefault(bits, type.getNaturalAlignment()));
  }

  IrType.Struct struct(List<IrType> fields, boolean isPacked) {
    return new IrType.Struct(fields, isPacked, aggregates);
  }
}
