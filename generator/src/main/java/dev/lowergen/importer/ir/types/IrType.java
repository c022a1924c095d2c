package dev.lowergen.importer.ir.types;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.importer.ir.syntax.IrMistake;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;

/**
 * A type, laid out in memory. A value of it is a flat list of parts, each one value of a graph.
 *
 * <p>Named types share their members, so comparing or printing one could take exponential time.
 * Compare their {@linkplain #parts parts}.
 */
public sealed interface IrType {
  /** The bytes from one to the next in an array. */
  long size();

  int alignment();

  long partCount();

  /** Adds its parts, for a value that lies at an offset. */
  void addParts(long offset, List<Part> parts);

  /** A value of a graph, and where it lies in the whole. */
  record Part(EVT type, long offset) {}

  /** The parts of a value that is used at some token, which is blamed if there can be none. */
  default List<Part> parts(Token use) {
    IrMistake.require(Limit.IR_FIELDS, partCount(), use);
    List<Part> parts = new ArrayList<>((int) partCount());
    addParts(0, parts);
    parts.forEach(part -> requireSupported(part.type, use));
    return parts;
  }

  /** The types of its {@link #parts}. */
  default List<EVT> partTypes(Token use) {
    return parts(use).stream().map(Part::type).toList();
  }

  /** Its one part, where an array or a structure would be a mistake. */
  default EVT single(Token use) {
    throw IrMistake.wrong(use, "an array or a structure cannot be here");
  }

  private static void requireSupported(EVT type, Token use) {
    if (type.getScalarType() == MVT.f80 || type.getScalarType() == MVT.ppcf128) {
      throw IrMistake.unsupported(use, "values of x86_fp80 and ppc_fp128");
    }
  }

  /** Rounds up to a multiple of a power of two. */
  static long alignUp(long bytes, int alignment) {
    return Math.addExact(bytes, alignment - 1) & -alignment;
  }

  /** An integer, a float, a pointer, or a vector of one of those. */
  record Simple(EVT type, int alignment) implements IrType {
    @Override
    public long size() {
      return alignUp(type.getStoreSize(), alignment);
    }

    @Override
    public long partCount() {
      return 1;
    }

    @Override
    public void addParts(long offset, List<Part> parts) {
      parts.add(new Part(type, offset));
    }

    @Override
    public List<Part> parts(Token use) {
      return List.of(new Part(single(use), 0));
    }

    @Override
    public List<EVT> partTypes(Token use) {
      return List.of(single(use));
    }

    @Override
    public EVT single(Token use) {
      requireSupported(type, use);
      return type;
    }
  }

  /** An array or a structure. */
  sealed interface Aggregate extends IrType {
    long count();

    IrType member(long index);

    long offsetOf(long index);

    /** How many parts the members before this one have. */
    long partsBefore(long index);

    @Override
    default long partCount() {
      return partsBefore(count());
    }

    @Override
    default void addParts(long offset, List<Part> parts) {
      for (long i = 0; partsBefore(i) < partCount(); i++) {
        member(i).addParts(offset + offsetOf(i), parts);
      }
    }
  }

  /** So many of one type. */
  final class Array implements Aggregate {
    private final IrType element;
    private final long count;
    private final long size;
    private final int alignment;
    private final long partsOfEach;

    Array(IrType element, long count) {
      this.element = element;
      this.count = count;
      this.size = Math.multiplyExact(element.size(), count);
      this.alignment = element.alignment();
      this.partsOfEach = element.partCount();
    }

    @Override
    public long size() {
      return size;
    }

    @Override
    public int alignment() {
      return alignment;
    }

    @Override
    public long count() {
      return count;
    }

    @Override
    public IrType member(long index) {
      return element;
    }

    @Override
    public long offsetOf(long index) {
      return index * element.size();
    }

    @Override
    public long partsBefore(long index) {
      return index * partsOfEach;
    }
  }

  /** Fields in order, each at a multiple of its alignment unless the structure is packed. */
  final class Struct implements Aggregate {
    private final List<IrType> fields;
    private final long[] offsets;
    private final long[] partsBefore;
    private final long size;
    private final int alignment;

    Struct(List<IrType> fields, boolean isPacked, int leastAlignment) {
      this.fields = fields;
      offsets = new long[fields.size()];
      partsBefore = new long[fields.size() + 1];
      long end = 0;
      int widest = isPacked ? 1 : leastAlignment;
      for (int i = 0; i < offsets.length; i++) {
        IrType field = fields.get(i);
        int wanted = isPacked ? 1 : field.alignment();
        widest = Math.max(widest, wanted);
        offsets[i] = alignUp(end, wanted);
        end = Math.addExact(offsets[i], field.size());
        partsBefore[i + 1] = partsBefore[i] + field.partCount();
      }
      alignment = widest;
      size = alignUp(end, widest);
    }

    @Override
    public long size() {
      return size;
    }

    @Override
    public int alignment() {
      return alignment;
    }

    @Override
    public long count() {
      return fields.size();
    }

    @Override
    public IrType member(long index) {
      return fields.get((int) index);
    }

    @Override
    public long offsetOf(long index) {
      return offsets[(int) index];
    }

    @Override
    public long partsBefore(long index) {
      return partsBefore[(int) index];
    }
  }
}
