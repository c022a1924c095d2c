package dev.lowergen.model.action;

import dev.lowergen.model.key.Domain;
import dev.lowergen.model.key.Key;
import dev.lowergen.model.key.LookUp;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.TargetOpcode;
import dev.lowergen.runtime.cells.CellKey;
import dev.lowergen.runtime.typing.TypeClass;
import java.util.List;
import java.util.Optional;

/** The action of each opcode on each type. Only here can a Promote cell name its destination. */
public final class OperationTable extends ActionTable {
  /** The opcodes that have cells. */
  public static final Key<Opcode> OPCODE =
      new Key<>(
          "opcode",
          Domain.OPCODE.where(
              opcode -> !isNode(opcode),
              "%s is a node, which is always Custom; declare it with 'opcode' to give it cells"));

  /** Where each Promote cell leads. */
  public static final LookUp DESTINATION = LookUp.of("getTypeToPromoteTo", OPCODE, Key.TYPE);

  OperationTable() {
    super("Operation", "Operations", "op", OPCODE, Key.TYPE);
  }

  /** Whether an opcode is declared with {@code node}, and so has no cells. */
  public static boolean isNode(Opcode opcode) {
    return opcode instanceof TargetOpcode own && own.isNode();
  }

  @Override
  public Optional<String> patternRule() {
    return Optional.of("addPattern");
  }

  @Override
  public List<String> queries() {
    return List.of(DESTINATION.name(), "isOperationCustom");
  }

  @Override
  public List<String> queriesOfLegalTypes() {
    return List.of(
        "isOperationLegal",
        "isOperationLegalOrCustom",
        "isOperationLegalOrPromote",
        "isOperationLegalOrCustomOrPromote",
        "isOperationExpand");
  }

  @Override
  public String name(Row row) {
    return row.opcode().name();
  }

  @Override
  public String subject(Row row) {
    return name(row);
  }

  @Override
  public String example() {
    return "LOAD f32";
  }

  @Override
  public List<Opcode> readers(TargetLoweringBase tables, Row row, EVT type) {
    return List.of(row.opcode());
  }

  @Override
  public Optional<String> whyUnread(Row row, EVT type) {
    return CellKey.typesOf(row.opcode()).contains(type)
        ? Optional.empty()
        : Optional.of(describeKey(row.opcode()));
  }

  /** Says in words which of a node's types picks its cell. */
  public static String describeKey(Opcode opcode) {
    TypeClass types = CellKey.typesOf(opcode);
    if (PartialReduceTable.REDUCTIONS.contains(opcode)) {
      return "the node reads the table that setPartialReduceMLAAction writes";
    } else if (types == TypeClass.NONE) {
      return "the node stays whatever its cells say";
    } else if (types == TypeClass.OTHER || types == TypeClass.I64) {
      return "the key is always " + types.description();
    }
    String part =
        switch (CellKey.of(opcode)) {
          case FIRST_OPERAND, SECOND_OPERAND -> "the operand's type";
          case INNER_TYPE -> "the inner type";
          case RESULT -> "the result's type";
          case OTHER, I64, NO_CELL -> throw new AssertionError("these have one type or none");
        };
    return "the key is " + part + ", " + types.description();
  }

  @Override
  public String expansion(EVT type) {
    return "It is rewritten into other operations"
        + (type.isVector() ? ", or done lane by lane." : ".");
  }
}
