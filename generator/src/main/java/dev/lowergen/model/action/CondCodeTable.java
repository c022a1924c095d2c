package dev.lowergen.model.action;

import dev.lowergen.model.key.Domain;
import dev.lowergen.model.key.Key;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.TargetLoweringBase;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The action of each condition code, by the type that is compared. */
public final class CondCodeTable extends ActionTable {
  public static final Key<CondCode> CODE = new Key<>("code", Domain.CONDITION_CODE);

  /** The nodes that always read this table. */
  public static final List<ISD> COMPARISONS = List.of(ISD.SETCC, ISD.SELECT_CC, ISD.BR_CC);

  /** Those that read it too, but are Expand unless a target asks for them. */
  private static final List<ISD> OPTIONAL_COMPARISONS =
      List.of(ISD.SETCCCARRY, ISD.STRICT_FSETCC, ISD.STRICT_FSETCCS, ISD.VP_SETCC);

  CondCodeTable() {
    super("CondCode", "Condition codes", "condcode", CODE, Key.TYPE);
  }

  /** Whether a code's cell is Legal or Custom. */
  public static boolean isAvailable(ActionTables.ActionLookUps tables, CondCode code, EVT type) {
    LegalizeAction action = tables.action(ActionTables.COND_CODE.row(code), type);
    return action == LegalizeAction.LEGAL || action == LegalizeAction.CUSTOM;
  }

  @Override
  public Optional<String> patternRule() {
    return Optional.of("addCondCodePattern");
  }

  @Override
  public List<String> queries() {
    return List.of("isCondCodeLegal", "isCondCodeLegalOrCustom");
  }

  @Override
  public String name(Row row) {
    return row.get(CODE).name();
  }

  @Override
  public String subject(Row row) {
    return "A condition code";
  }

  @Override
  public String example() {
    return "SETLT f32";
  }

  @Override
  public List<ISD> readers(TargetLoweringBase tables, Row row, EVT type) {
    return Stream.concat(
            COMPARISONS.stream(),
            OPTIONAL_COMPARISONS.stream()
                .filter(opcode -> tables.getOperationAction(opcode, type) != LegalizeAction.EXPAND))
        .filter(tables.getRelease().opcodes()::contains)
        .toList();
  }

  @Override
  public Optional<String> whyUnread(Row row, EVT type) {
    CondCode code = row.get(CODE);
    if (code.constantAnswer().isPresent()) {
      return Optional.of("such a comparison is folded to a constant");
    }
    return type.isFloatingPoint() || (type.isInteger() && code.appliesToIntegers())
        ? Optional.empty()
        : Optional.of("there is no such comparison");
  }

  @Override
  public String expansion(EVT type) {
    return "Other codes compare a with b.";
  }
}
