package dev.lowergen.model.action;

import dev.lowergen.model.key.Domain;
import dev.lowergen.model.key.Key;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.TargetLoweringBase;
import java.util.List;
import java.util.Optional;

/** Extending loads, plain or atomic. */
public final class LoadExtTable extends NarrowAccessTable {
  /** A load that does not extend has cells too, but nothing reads them. */
  public static final Key<LoadExtType> EXTENSION =
      new Key<>(
          "extension",
          Domain.ofEnum("load extension", LoadExtType.class)
              .showing(extension -> extension != LoadExtType.NON_EXTLOAD));

  private final boolean isAtomic;

  LoadExtTable(boolean isAtomic) {
    super(
        isAtomic ? "AtomicLoadExt" : "LoadExt",
        isAtomic ? "Atomic extending loads" : "Extending loads",
        isAtomic ? "atomicloadext" : "loadext",
        EXTENSION,
        VALUE,
        MEMORY);
    this.isAtomic = isAtomic;
  }

  @Override
  public Optional<String> patternRule() {
    return isAtomic ? Optional.empty() : Optional.of("addLoadExtPattern");
  }

  @Override
  public List<String> queries() {
    return isAtomic ? List.of() : List.of("isLoadExtLegal", "isLoadExtLegalOrCustom");
  }

  @Override
  public String name(Row row) {
    return (isAtomic ? "atomic " : "") + row.get(EXTENSION) + " " + row.get(VALUE);
  }

  @Override
  public String preposition() {
    return "from";
  }

  @Override
  public String subject(Row row) {
    return "An extending load";
  }

  @Override
  public String example() {
    return (isAtomic ? "atomic " : "") + "SEXTLOAD i32 i8";
  }

  @Override
  public List<ISD> readers(TargetLoweringBase tables, Row row, EVT memory) {
    return List.of(isAtomic ? ISD.ATOMIC_LOAD : ISD.LOAD);
  }

  @Override
  public boolean isPossible(Row row, EVT memory) {
    return super.isPossible(row, memory)
        && switch (row.get(EXTENSION)) {
          case NON_EXTLOAD -> false;
          case EXTLOAD -> true;
          case SEXTLOAD, ZEXTLOAD -> memory.isInteger();
        };
  }

  @Override
  boolean isRoundedUp(EVT memory) {
    return memory != MVT.i1 && super.isRoundedUp(memory);
  }

  @Override
  public Optional<FixedPromotion> fixedPromotion(EVT memory) {
    if (memory.getScalarType() != MVT.i1) {
      return Optional.empty();
    }
    return Optional.of(
        memory.isVector()
            ? new FixedPromotion(
                "lowergen takes it for Expand, and LLVM does not support it.", Optional.empty())
            : new FixedPromotion("A whole byte is loaded instead.", Optional.of(MVT.i8)));
  }
}
