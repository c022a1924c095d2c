package dev.lowergen.emit;

import static dev.lowergen.emit.Members.parameter;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.lowergen.model.action.ActionTable;
import dev.lowergen.model.action.ActionTables;
import dev.lowergen.model.action.Row;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TargetOpcode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javax.lang.model.element.Modifier;

/** Writes the look-ups of the action tables: a switch on the key, and then one on the type. */
final class ActionMethods {
  /** The class with the switches behind {@code getOperationAction}. */
  static final String OPERATIONS = "Operations";

  private static final ParameterSpec OPCODE = parameter(ISD.class, "opcode");
  private static final TypeName ACTION = TypeName.get(LegalizeAction.class);
  private static final TypeName DESTINATION = ParameterizedTypeName.get(Optional.class, MVT.class);
  private static final ParameterSpec TYPE = parameter(MVT.class, "type");
  private static final ParameterSpec VALUE = parameter(MVT.class, "value");
  private static final ParameterSpec MEMORY = parameter(MVT.class, "memory");
  private static final List<Optional<MVT>> NO_DESTINATIONS =
      Collections.nCopies(MVT.all().size(), Optional.empty());

  private final Family family;
  private final Tables tables;
  private final Members members;

  ActionMethods(Family family, Tables tables, Members members) {
    this.family = family;
    this.tables = tables;
    this.members = members;
  }

  void write() {
    operations();
    promotions();
    combines();
    accesses();
    conditions();
  }

  private void operations() {
    Section section = members.section(OPERATIONS, "The operation actions.");
    byOpcode(
        section,
        "getOperationAction",
        ACTION,
        actionRows(section, TYPE),
        op -> tables.actions(Row.of(op)),
        "",
        Literals.constant(LegalizeAction.CUSTOM),
        ActionMethods::packed);
  }

  /** Answers from the packed rows, and holds them to the switch. */
  private static CodeBlock packed(CodeBlock call) {
    return CodeBlock.builder()
        .add("$T action = $L.get(opcode, type);\n", ACTION, PackedRows.FIELD)
        .add("assert action == $L : $S;\n", call, "edited by hand; regenerate")
        .add("return action;\n")
        .build();
  }

  private void promotions() {
    Section section = members.section("Promotions", "Where the Promote cells lead.");
    SharedRows<Optional<MVT>> rows =
        new SharedRows<>(
            section.members(),
            DESTINATION,
            List.of(TYPE),
            to -> Literals.optional(to, Literals::constant));
    byOpcode(
        section,
        "getTypeToPromoteTo",
        DESTINATION,
        rows,
        this::destinations,
        "Promotion",
        Literals.optional(Optional.empty(), Literals::string),
        call -> CodeBlock.of("return $L;\n", call));
  }

  private List<Optional<MVT>> destinations(Opcode opcode) {
    List<LegalizeAction> actions = tables.actions(Row.of(opcode));
    if (!actions.contains(LegalizeAction.PROMOTE)) {
      return NO_DESTINATIONS;
    }
    List<Optional<MVT>> row = new ArrayList<>(NO_DESTINATIONS);
    for (MVT type : MVT.all()) {
      if (actions.get(type.ordinal()) == LegalizeAction.PROMOTE) {
        row.set(type.ordinal(), tables.getTypeToPromoteTo(opcode, type));
      }
    }
    return row;
  }

  /**
   * The overload for LLVM's opcodes and, if any of the family's own has cells, that for those.
   *
   * @param front makes the body of the former, given a call of its switch
   */
  private <V> void byOpcode(
      Section section,
      String method,
      TypeName returns,
      SharedRows<V> rows,
      Function<Opcode, List<V>> row,
      String suffix,
      CodeBlock forNodes,
      UnaryOperator<CodeBlock> front) {
    Function<List<Opcode>, Function<String, CodeBlock>> dispatch =
        opcodes ->
            subject ->
                rows.dispatch(
                    subject,
                    opcodes,
                    row,
                    op -> JavaNames.lowerCamel(op.name()) + suffix,
                    "otherOpcodes" + suffix);
    CodeBlock standard = dispatch.apply(List.of(ISD.values())).apply("opcode");
    List<ParameterSpec> key = List.of(OPCODE, TYPE);
    members.override(
        returns, method, key, front.apply(section.lookUp(returns, method, key, standard)));

    CodeBlock.Builder own =
        new OpcodeDispatch(family, section.members(), returns, List.of(TYPE))
            .overOwn(
                "opcode",
                "ownOpcodes" + suffix,
                op -> !((TargetOpcode) op).isNode(),
                ops -> dispatch.apply(ops).apply("key"),
                Modifier.STATIC);
    if (!own.isEmpty()) {
      CodeBlock body = own.add("return $L;\n", forNodes).build();
      section.override(
          returns, method, List.of(parameter(TargetOpcode.class, "opcode"), TYPE), body);
    }
  }

  private void combines() {
    Section section = members.section("Combines", "The opcodes that the target combines.");
    Map<Opcode, CodeBlock> wanted = new HashMap<>();
    tables.opcodes().stream()
        .filter(tables::hasTargetDAGCombine)
        .forEach(op -> wanted.put(op, CodeBlock.of("true")));
    CodeBlock body =
        new OpcodeDispatch(family, section.members(), TypeName.BOOLEAN, List.of())
            .overAll("opcode", "combinesOwn", wanted, CodeBlock.of("false"), Modifier.STATIC);
    section.override(
        TypeName.BOOLEAN, "hasTargetDAGCombine", List.of(parameter(Opcode.class, "opcode")), body);
  }

  private void accesses() {
    Section section =
        members.section("Accesses", "The extending, truncating and indexed loads and stores.");
    loads(section, "getLoadExtAction", false);
    loads(section, "getAtomicLoadExtAction", true);
    truncatingStores(section);
    ActionTables.ALL.stream()
        .filter(ActionTable::onlyPermits)
        .forEach(table -> indexed(section, table));
  }

  private void loads(Section section, String method, boolean atomic) {
    SharedRows<LegalizeAction> rows = actionRows(section, MEMORY);
    SharedRows<List<LegalizeAction>> planes =
        new SharedRows<>(section.members(), ACTION, List.of(VALUE, MEMORY), rows::lookUp);
    Function<LoadExtType, String> name =
        extension -> JavaNames.lowerCamel((atomic ? "ATOMIC_" : "") + extension);
    Function<LoadExtType, List<List<LegalizeAction>>> plane =
        extension ->
            plane(
                rows,
                name.apply(extension) + "To",
                value ->
                    (atomic ? ActionTables.ATOMIC_LOAD_EXT : ActionTables.LOAD_EXT)
                        .row(extension, value));
    CodeBlock body =
        planes.dispatch(
            "extension",
            List.of(LoadExtType.values()),
            plane,
            name,
            name.apply(LoadExtType.NON_EXTLOAD));
    section.override(
        ACTION, method, List.of(parameter(LoadExtType.class, "extension"), VALUE, MEMORY), body);
  }

  private void truncatingStores(Section section) {
    SharedRows<LegalizeAction> rows = actionRows(section, MEMORY);
    CodeBlock body =
        Switches.overTypes(
            "value", plane(rows, "truncStoreOf", ActionTables.TRUNC_STORE::row), rows::lookUp);
    section.override(ACTION, "getTruncStoreAction", List.of(VALUE, MEMORY), body);
  }

  /** The rows of all value types, with names offered for them. */
  private List<List<LegalizeAction>> plane(
      SharedRows<LegalizeAction> rows, String stem, Function<MVT, Row> row) {
    List<List<LegalizeAction>> plane = MVT.all().stream().map(row).map(tables::actions).toList();
    rows.name(Switches.commonest(plane), stem + "MostTypes");
    MVT.all()
        .forEach(
            value ->
                rows.name(plane.get(value.ordinal()), stem + JavaNames.capitalize(value.name())));
    return plane;
  }

  private void indexed(Section section, ActionTable table) {
    String stem = JavaNames.lowerCamel(table.stem());
    CodeBlock body =
        actionRows(section, TYPE)
            .dispatch(
                "mode",
                List.of(MemIndexedMode.values()),
                mode -> tables.actions(table.row(mode)),
                mode -> stem + JavaNames.upperCamel(mode.name()),
                stem);
    section.override(
        ACTION,
        table.lookUp().name(),
        List.of(parameter(MemIndexedMode.class, "mode"), TYPE),
        body);
  }

  private void conditions() {
    Section section = members.section("Conditions", "The condition codes.");
    CodeBlock body =
        actionRows(section, TYPE)
            .dispatch(
                "code",
                List.of(CondCode.values()),
                code -> tables.actions(ActionTables.COND_CODE.row(code)),
                code -> JavaNames.lowerCamel(code.name()),
                "otherCodes");
    section.override(
        ACTION, "getCondCodeAction", List.of(parameter(CondCode.class, "code"), TYPE), body);
  }

  private static SharedRows<LegalizeAction> actionRows(Section section, ParameterSpec subject) {
    return new SharedRows<>(section.members(), ACTION, List.of(subject), Literals::constant);
  }
}
