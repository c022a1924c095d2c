package dev.lowergen.importer.ir.code;

import dev.lowergen.grammar.IrParser.AlignContext;
import dev.lowergen.grammar.IrParser.AllocaContext;
import dev.lowergen.grammar.IrParser.CompareExchangeContext;
import dev.lowergen.grammar.IrParser.FenceContext;
import dev.lowergen.grammar.IrParser.FlagContext;
import dev.lowergen.grammar.IrParser.LoadContext;
import dev.lowergen.grammar.IrParser.StoreContext;
import dev.lowergen.grammar.IrParser.TypeContext;
import dev.lowergen.grammar.IrParser.UpdateContext;
import dev.lowergen.importer.ir.syntax.IrMistake;
import dev.lowergen.importer.ir.syntax.Literals;
import dev.lowergen.importer.ir.types.IrType;
import dev.lowergen.importer.ir.values.ModuleScope;
import dev.lowergen.importer.ir.values.Operands;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.MemOperand.Ordering;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.function.FunctionBuilder;
import dev.lowergen.runtime.function.nodes.AtomicUpdates;
import dev.lowergen.runtime.util.Lists;
import java.math.BigInteger;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** The instructions that allocate or touch memory. */
record MemoryInstructions(ModuleScope module, FunctionBuilder builder, Operands operands) {
  /** An alloca of a constant size in the entry block runs once, so it becomes a frame object. */
  SDValue allocate(AllocaContext alloca, boolean isInEntry) {
    IrType type = module.types.read(alloca.of);
    int alignment = Literals.alignment(alloca.alignment, type.alignment());
    SDValue count =
        alloca.count == null
            ? builder.getConstant(1, module.pointer)
            : operands.single(alloca.count);
    if (count.getOpcode() != ISD.Constant) {
      return builder.allocate(
          operands.operators.scaled(
              builder.getExtOrTrunc(ISD.ZERO_EXTEND, count, module.pointer), type.size()),
          alignment);
    }
    BigInteger bytes = count.asConstant().orElseThrow().multiply(BigInteger.valueOf(type.size()));
    if (bytes.bitLength() >= Math.min(Integer.SIZE, module.pointer.getSizeInBits())) {
      throw IrMistake.unsupported(alloca.start, "stack objects of " + bytes + " bytes");
    }
    return isInEntry
        ? builder.allocate(bytes.intValue(), alignment)
        : builder.allocate(builder.getConstant(bytes, module.pointer), alignment);
  }

  List<SDValue> load(LoadContext load) {
    IrType type = module.types.read(load.of);
    SDValue address = operands.address(load.address);
    MemOperand access =
        access(Lists.map(load.flags, flag -> flag.word), load.aligned, type.alignment());
    requireAtomicType(access, load.of);
    return Lists.map(
        type.parts(load.of.start),
        part ->
            builder.load(
                part.type(),
                builder.getMemBasePlusOffset(address, part.offset()),
                access.getWithOffset(part.offset())));
  }

  void store(StoreContext store) {
    IrType type = module.types.read(store.operand.of);
    Iterator<SDValue> values = operands.parts(type, store.operand.is).iterator();
    SDValue address = operands.address(store.address);
    MemOperand access =
        access(Lists.map(store.flags, flag -> flag.word), store.aligned, type.alignment());
    requireAtomicType(access, store.operand.of);
    for (IrType.Part part : type.parts(store.start)) {
      builder.store(
          values.next(),
          builder.getMemBasePlusOffset(address, part.offset()),
          access.getWithOffset(part.offset()));
    }
  }

  List<SDValue> compareExchange(CompareExchangeContext exchange) {
    SDValue expected = operands.single(exchange.expected);
    MemOperand access =
        ordered(exchange.flags, List.of(), exchange.aligned, expected.getValueType());
    requireAtomicType(access, exchange.expected.of);
    return builder.compareAndSwap(
        operands.address(exchange.address),
        expected,
        operands.single(exchange.replacement),
        access);
  }

  SDValue update(UpdateContext update) {
    int last = update.words.size() - 1;
    Token operator = update.words.get(last);
    String name =
        operator.getText().equals("xchg")
            ? "ATOMIC_SWAP"
            : "ATOMIC_LOAD_" + operator.getText().toUpperCase(Locale.ROOT);
    ISD opcode =
        Stream.of(ISD.values())
            .filter(each -> each.name().equals(name) && AtomicUpdates.covers(each))
            .findFirst()
            .orElseThrow(
                () ->
                    IrMistake.unsupported(
                        operator, "updates such as '" + operator.getText() + "'"));
    SDValue operand = operands.single(update.operand);
    MemOperand access =
        ordered(
            update.flags, update.words.subList(0, last), update.aligned, operand.getValueType());
    requireAtomicType(access, update.operand.of);
    return builder.update(opcode, operands.address(update.address), operand, access);
  }

  void fence(FenceContext fence) {
    builder.fence(ordered(fence.flags, List.of(), null, MVT.i8).ordering());
  }

  private void requireAtomicType(MemOperand access, TypeContext written) {
    if (access.ordering() != Ordering.NOT_ATOMIC) {
      EVT type = module.types.single(written);
      if (type.getSizeInBits() < Byte.SIZE || Integer.bitCount(type.getSizeInBits()) != 1) {
        throw IrMistake.wrong(written.start, "an atomic access has a power of two of bytes");
      }
    }
  }

  private static MemOperand ordered(
      List<FlagContext> flags, List<Token> more, @Nullable AlignContext align, EVT type) {
    List<Token> words = Lists.map(flags, flag -> flag.word);
    words.addAll(more);
    MemOperand access = access(words, align, type.getNaturalAlignment());
    if (access.ordering() == Ordering.NOT_ATOMIC) {
      throw IrMistake.wrong(words.get(0), "expected an ordering, such as seq_cst");
    }
    return access;
  }

  private static MemOperand access(List<Token> words, @Nullable AlignContext align, int usual) {
    MemOperand access =
        MemOperand.aligned(Literals.alignment(align == null ? null : align.bytes, usual));
    for (Token word : words) {
      access =
          switch (word.getText()) {
            case "volatile" -> access.with(MemOperand.Flag.VOLATILE);
            case "atomic" -> access.with(stronger(access.ordering(), Ordering.UNORDERED));
            case "unordered", "monotonic", "acquire", "release", "acq_rel", "seq_cst" ->
                access.with(
                    stronger(
                        access.ordering(),
                        Ordering.valueOf(word.getText().toUpperCase(Locale.ROOT))));
            // A strong exchange can stand for a weak one, and the widest scope for any other.
            case "weak", "syncscope" -> access;
            default ->
                throw IrMistake.wrong(word, "expected 'volatile' or an ordering, such as seq_cst");
          };
    }
    return access;
  }

  /** A node has one ordering, and an exchange has one for success and one for failure. */
  private static Ordering stronger(Ordering one, Ordering other) {
    return EnumSet.of(one, other).equals(EnumSet.of(Ordering.ACQUIRE, Ordering.RELEASE))
        ? Ordering.ACQ_REL
        : one.compareTo(other) > 0 ? one : other;
  }
}
