package dev.lowergen.model.action;

import dev.lowergen.model.key.Domain;
import dev.lowergen.model.key.Key;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.tables.SwitchTables;
import java.util.List;
import java.util.Optional;

/** Partial reductions, which add the products of two long vectors into a short one. */
final class PartialReduceTable extends ActionTable {
  static final List<Opcode> REDUCTIONS = List.of(SwitchTables.partialReductions());

  private static final Key<Opcode> REDUCTION =
      new Key<>(
          "reduction", Domain.OPCODE.where(REDUCTIONS::contains, "%s is not a partial reduction"));
  private static final Key<EVT> SUM = new Key<>("sum", Domain.TYPE);
  private static final Key<EVT> INPUT = new Key<>("input", Domain.TYPE);

  PartialReduceTable() {
    super("PartialReduceMLA", "Partial reductions", "partialreduce", REDUCTION, SUM, INPUT);
  }

  @Override
  public LegalizeAction initialAction() {
    return LegalizeAction.EXPAND;
  }

  @Override
  public boolean isSparse() {
    return true;
  }

  @Override
  public String name(Row row) {
    return row.get(REDUCTION) + " " + row.get(SUM);
  }

  @Override
  public String preposition() {
    return "from";
  }

  @Override
  public String subject(Row row) {
    return row.get(REDUCTION).name();
  }

  @Override
  public String example() {
    return "PARTIAL_REDUCE_SMLA v4i32 v16i8";
  }

  @Override
  public List<Opcode> readers(TargetLoweringBase tables, Row row, EVT input) {
    return List.of(row.get(REDUCTION));
  }

  @Override
  public EVT registerType(Row row, EVT input) {
    return row.get(SUM);
  }

  @Override
  public Optional<String> whyUnread(Row row, EVT input) {
    EVT sum = row.get(SUM);
    boolean isFloat = row.get(REDUCTION) == ISD.PARTIAL_REDUCE_FMLA;
    boolean isPossible =
        sum.isVector()
            && input.isVector()
            && sum.isScalableVector() == input.isScalableVector()
            && sum.isFloatingPoint() == isFloat
            && input.isFloatingPoint() == isFloat
            && input.getLaneCount() % sum.getLaneCount() == 0
            && input.getScalarSizeInBits() <= sum.getScalarSizeInBits();
    return isPossible ? Optional.empty() : Optional.of("there is no such reduction");
  }

  @Override
  public String expansion(EVT input) {
    return "LLVM extends and multiplies the inputs, and adds up the pieces of the product. lowergen has no generic rule for it, and refuses the node.";
  }
}
