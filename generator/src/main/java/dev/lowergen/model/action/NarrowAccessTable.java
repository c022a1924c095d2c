package dev.lowergen.model.action;

import dev.lowergen.model.key.Domain;
import dev.lowergen.model.key.Key;
import dev.lowergen.runtime.EVT;
import java.util.Optional;

/** A table of loads or stores whose value is narrower in memory than in its register. */
public abstract class NarrowAccessTable extends ActionTable {
  /** The type in the register. */
  public static final Key<EVT> VALUE = new Key<>("value", Domain.TYPE);

  static final Key<EVT> MEMORY = new Key<>("memory", Domain.TYPE);

  NarrowAccessTable(String stem, String title, String dumpWords, Key<?>... keys) {
    super(stem, title, dumpWords, keys);
  }

  /** Whether two types differ only in that the first has narrower lanes. */
  public static boolean isNarrower(EVT narrow, EVT wide) {
    return narrow.isNumeric()
        && wide.isNumeric()
        && narrow.isInteger() == wide.isInteger()
        && narrow.hasSameLanes(wide)
        && narrow.bitsLT(wide);
  }

  /** Whether there can be such an access. */
  public boolean isPossible(Row row, EVT memory) {
    return isNarrower(memory, row.get(VALUE));
  }

  /** Whether an access becomes one of a whole byte without a look at its cell. */
  boolean isRoundedUp(EVT memory) {
    return memory.isScalarInteger() && memory.getSizeInBits() < Byte.SIZE;
  }

  @Override
  public final EVT registerType(Row row, EVT memory) {
    return row.get(VALUE);
  }

  @Override
  public final Optional<String> whyUnread(Row row, EVT memory) {
    if (!isPossible(row, memory)) {
      return Optional.of("there is no such access");
    }
    return isRoundedUp(memory)
        ? Optional.of("the access is widened to a byte whatever the cell says")
        : Optional.empty();
  }

  @Override
  public final String expansion(EVT memory) {
    return memory.isScalableVector()
        ? "lowergen cannot take a scalable vector lane by lane, and refuses the node."
        : "The access and the conversion are done apart.";
  }
}
