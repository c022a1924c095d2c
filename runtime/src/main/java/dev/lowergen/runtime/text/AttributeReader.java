package dev.lowergen.runtime.text;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.typing.TypeClass;
import dev.lowergen.runtime.typing.TypeProfile;
import java.math.BigInteger;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** Reads what stands between a node's angle brackets. */
record AttributeReader(Line line, EVT type) {

  private static final Map<String, LoadExtType> EXTENSIONS =
      Map.of(
          "anyext",
          LoadExtType.EXTLOAD,
          "sext",
          LoadExtType.SEXTLOAD,
          "zext",
          LoadExtType.ZEXTLOAD,
          "trunc",
          LoadExtType.NON_EXTLOAD,
          "memory",
          LoadExtType.NON_EXTLOAD);

  private static final Map<String, MemOperand.Ordering> ORDERINGS =
      Line.byName(List.of(MemOperand.Ordering.values()));
  private static final Map<String, MemIndexedMode> MODES =
      Line.byName(List.of(MemIndexedMode.values()));
  private static final Map<String, MemOperand.Flag> FLAGS =
      Map.of(
          "volatile",
          MemOperand.Flag.VOLATILE,
          "nontemporal",
          MemOperand.Flag.NON_TEMPORAL,
          "invariant",
          MemOperand.Flag.INVARIANT);

  /** An access as it is written. What it leaves out follows from the value's type, read later. */
  static final class Access {
    private LoadExtType extension = LoadExtType.NON_EXTLOAD;
    private Optional<EVT> memoryType = Optional.empty();
    private OptionalInt alignment = OptionalInt.empty();
    private MemIndexedMode mode = MemIndexedMode.UNINDEXED;
    private int addressSpace;
    private long offset;
    private MemOperand.Ordering ordering = MemOperand.Ordering.NOT_ATOMIC;
    private final Set<MemOperand.Flag> flags = EnumSet.noneOf(MemOperand.Flag.class);

    /** The alignment of an access with an address for each lane is that of one lane. */
    Attribute of(EVT value, boolean laneByLane) {
      EVT memory = memoryType.orElse(value);
      return new Attribute.Access(
          extension,
          memory,
          new MemOperand(
              alignment.orElse(
                  (laneByLane ? memory.getScalarType() : memory).getNaturalAlignment()),
              addressSpace,
              offset,
              flags,
              ordering),
          mode);
    }
  }

  Access access() {
    Access access = new Access();
    if (line.skip("<")) {
      line.list(">", () -> accessPart(access));
    }
    return access;
  }

  private Access accessPart(Access access) {
    String word = line.next("an attribute of the access");
    if (EXTENSIONS.containsKey(word)) {
      access.extension = EXTENSIONS.get(word);
      access.memoryType = Optional.of(line.type());
    } else if (FLAGS.containsKey(word)) {
      access.flags.add(FLAGS.get(word));
    } else if (MODES.containsKey(word)) {
      access.mode = MODES.get(word);
    } else if (ORDERINGS.containsKey(word)) {
      access.ordering = ORDERINGS.get(word);
    } else {
      switch (word) {
        case "align" -> access.alignment = OptionalInt.of(line.count(1 << 30));
        case "addrspace" -> access.addressSpace = line.count(Integer.MAX_VALUE);
        case "offset" -> access.offset = line.offset();
        default ->
            throw line.unexpected(
                "anyext, sext, zext, trunc, align, addrspace, offset, volatile, nontemporal, invariant, an ordering or a mode such as post_inc");
      }
    }
    return access;
  }

  Attribute read(Opcode opcode) {
    if (!line.skip("<")) {
      return Attribute.NONE;
    }
    if (opcode == FunctionOpcode.LIVE_IN || opcode == FunctionOpcode.LIVE_OUT) {
      return closed(line.register());
    } else if (opcode == FunctionOpcode.SWITCH) {
      return new Attribute.Cases(line.list(">", line::number));
    } else if (opcode == FunctionOpcode.CALL) {
      FunctionType called = new FunctionTypeReader(line).read();
      return closed(
          new Attribute.Callee(
              called, hasMore() ? Optional.of(new CallReader(line).read()) : Optional.empty()));
    }
    TypeProfile profile = TypeProfile.of(opcode);
    return switch (profile.attribute()) {
      case MASK -> new Attribute.Mask(line.list(">", this::lane));
      case BITS ->
          closed(
              new Attribute.Bits(
                  profile.main() == TypeClass.SCALAR_FLOAT ? floatBits() : bits(type)));
      case INPUT -> closed(input());
      case INNER_TYPE, INNER_SCALAR -> closed(new Attribute.InnerType(line.type()));
      case CALL -> closed(new CallReader(line).read());
      case SLOT -> closed(slot());
      case POOLED -> closed(pooled());
      case SYMBOL -> symbolOrAccess();
      case NONE, CONDITION, LOAD, STORE ->
          throw line.wrong(opcode.name() + " takes nothing in angle brackets");
    };
  }

  /** An access starts with a word and a type, and a symbol is one word. */
  private Attribute symbolOrAccess() {
    String word = line.symbol();
    if (!EXTENSIONS.containsKey(word) || line.peek().equals(">") || line.peek().equals(",")) {
      return closed(new Attribute.Symbol(word));
    }
    Access access = new Access();
    access.extension = EXTENSIONS.get(word);
    EVT memory = line.type();
    line.skip(",");
    line.list(">", () -> accessPart(access));
    return access.of(memory, false);
  }

  private int lane() {
    return line.skip("u") || line.skip("-1")
        ? Attribute.Mask.UNDEFINED
        : line.count(Integer.MAX_VALUE);
  }

  private Attribute input() {
    return new Attribute.Input(
        line.count(Limits.ARGUMENTS - 1),
        hasMore() ? after("part", Limits.TYPE_BITS) : Attribute.Input.WHOLE);
  }

  /** Reads the bracket that follows an attribute. */
  private Attribute closed(Attribute attribute) {
    line.skip(",");
    line.expect(">");
    return attribute;
  }

  private BigInteger bits(EVT of) {
    BigInteger number = line.number();
    int width = of.getSizeInBits();
    if (number.bitLength() > width - (number.signum() < 0 ? 1 : 0)) {
      throw line.wrong("this number does not fit " + of);
    }
    return Bits.low(number, width);
  }

  private BigInteger floatBits() {
    if (!line.peek().toLowerCase(Locale.ROOT).startsWith("0x")) {
      line.next("a bit pattern");
      throw line.unexpected("the float's bit pattern in hexadecimal, such as 0x3f800000");
    }
    return bits(type);
  }

  private Attribute slot() {
    int index = line.count(Integer.MAX_VALUE);
    line.expect(",");
    int size = after("size", Limits.OBJECT_BYTES);
    line.expect(",");
    return new Attribute.Slot(index, size, after("align", 1 << 20));
  }

  private Attribute pooled() {
    EVT of = line.type();
    return new Attribute.Pooled(of, bits(of));
  }

  private boolean hasMore() {
    return line.skip(",") && !line.peek().equals(">");
  }

  private int after(String word, int most) {
    line.expect(word);
    return line.count(most);
  }
}
