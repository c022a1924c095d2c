package dev.lowergen.model.action;

import dev.lowergen.model.key.Domain;
import dev.lowergen.model.key.Key;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.TargetLoweringBase;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** One kind of access that also steps its address. */
final class IndexedTable extends ActionTable {
  private static final Key<MemIndexedMode> MODE =
      new Key<>(
          "mode",
          Domain.ofEnum("indexed mode", MemIndexedMode.class)
              .showing(mode -> mode != MemIndexedMode.UNINDEXED));

  private final ISD opcode;

  /** {@code access} is as in LLVM's names: "MaskedLoad" for {@code setIndexedMaskedLoadAction}. */
  IndexedTable(String access, ISD opcode) {
    super(
        "Indexed" + access,
        "Indexed accesses",
        "indexed " + access.toLowerCase(Locale.ROOT),
        MODE,
        Key.TYPE);
    this.opcode = opcode;
  }

  @Override
  public String name(Row row) {
    return row.get(MODE) + " " + opcode;
  }

  @Override
  public String subject(Row row) {
    return "An indexed access";
  }

  @Override
  public String example() {
    return "PRE_INC " + opcode + " i32";
  }

  @Override
  public List<ISD> readers(TargetLoweringBase tables, Row row, EVT type) {
    return List.of(opcode);
  }

  @Override
  public Optional<String> whyUnread(Row row, EVT type) {
    return Optional.empty();
  }

  @Override
  public boolean onlyPermits() {
    return true;
  }

  @Override
  public String expansion(EVT type) {
    return "No such access is formed"
        + (opcode.has(Property.MASKED)
            ? "."
            : ", and one in a graph becomes a plain access and a step.");
  }
}
