package dev.lowergen.emit;

import static dev.lowergen.emit.Members.parameter;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.lowergen.model.Row;
import dev.lowergen.model.Tables;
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
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the look-ups of the action tables: a switch on the key, and then one on the type. */
final class ActionMethods {
  /** The switch behind {@code getOperationAction}. */
  static final String SWITCH = "operationAction";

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
    loads("getLoadExtAction", false);
    loads("getAtomicLoadExtAction", true);
    truncatingStores();
    Stream.of(Row.Access.values()).forEach(this::indexed);
    conditions();
  }

  private void operations() {
    byOpcode(
        "getOperationAction",
        ACTION,
        actionRows(TYPE),
        op -> tables.actions(new Row.Operation(op)),
        "",
        Literals.constant(LegalizeAction.CUSTOM),
        this::packed);
  }

  /** Answers from the packed rows, and holds them to the switch. */
  private CodeBlock packed(Supplier<CodeBlock> cases) {
    CodeBlock call = members.helper(ACTION, SWITCH, List.of(OPCODE, TYPE), cases, Modifier.STATIC);
    return CodeBlock.builder()
        .add("$T action = $L.get(opcode, type);\n", ACTION, PackedRows.FIELD)
        .add("assert action == $L : $S;\n", call, "edited by hand; regenerate")
        .add("return action;\n")
        .build();
  }

  private void promotions() {
    SharedRows<Optional<MVT>> rows =
        new SharedRows<>(
            members, DESTINATION, List.of(TYPE), to -> Literals.optional(to, Literals::constant));
    byOpcode(
        "getTypeToPromoteTo",
        DESTINATION,
        rows,
        this::destinations,
        "Promotion",
        Literals.optional(Optional.empty(), Literals::string),
        Supplier::get);
  }

  private List<Optional<MVT>> destinations(Opcode opcode) {
    List<LegalizeAction> actions = tables.actions(new Row.Operation(opcode));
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
   * @param front makes the body of the former, given its switch
   */
  private <V> void byOpcode(
      String method,
      TypeName returns,
      SharedRows<V> rows,
      Function<Opcode, List<V>> row,
      String suffix,
      CodeBlock forNodes,
      Function<Supplier<CodeBlock>, CodeBlock> front) {
    Function<List<Opcode>, Function<String, CodeBlock>> dispatch =
        opcodes ->
            subject ->
                rows.dispatch(
                    subject,
                    opcodes,
                    row,
                    op -> JavaNames.lowerCamel(op.name()) + suffix,
                    "otherOpcodes" + suffix);
    CodeBlock standard = front.apply(() -> dispatch.apply(List.of(ISD.values())).apply("opcode"));
    members.override(returns, method, List.of(OPCODE, TYPE), standard);

    CodeBlock.Builder own =
        new OpcodeDispatch(family, members, returns, List.of(TYPE))
            .overOwn(
                "opcode",
                "ownOpcodes" + suffix,
                op -> !((TargetOpcode) op).isNode(),
                ops -> dispatch.apply(ops).apply("key"),
                Modifier.STATIC);
    if (!own.isEmpty()) {
      CodeBlock body = own.add("return $L;\n", forNodes).build();
      members.override(
          returns, method, List.of(parameter(TargetOpcode.class, "opcode"), TYPE), body);
    }
  }

  private void combines() {
    Map<Opcode, CodeBlock> wanted = new HashMap<>();
    tables.opcodes().stream()
        .filter(tables::hasTargetDAGCombine)
        .forEach(op -> wanted.put(op, CodeBlock.of("true")));
    CodeBlock body =
        new OpcodeDispatch(family, members, TypeName.BOOLEAN, List.of())
            .overAll("opcode", "combinesOwn", wanted, CodeBlock.of("false"), Modifier.STATIC);
    members.override(
        TypeName.BOOLEAN, "hasTargetDAGCombine", List.of(parameter(Opcode.class, "opcode")), body);
  }

  private void loads(String method, boolean atomic) {
    SharedRows<LegalizeAction> rows = actionRows(MEMORY);
    SharedRows<List<LegalizeAction>> planes =
        new SharedRows<>(members, ACTION, List.of(VALUE, MEMORY), rows::lookUp);
    Function<LoadExtType, String> name =
        extension -> JavaNames.lowerCamel((atomic ? "ATOMIC_" : "") + extension);
    Function<LoadExtType, List<List<LegalizeAction>>> plane =
        extension ->
            plane(
                rows,
                name.apply(extension) + "To",
                value -> new Row.LoadExt(atomic, extension, value));
    CodeBlock body =
        planes.dispatch(
            "extension",
            List.of(LoadExtType.values()),
            plane,
            name,
            name.apply(LoadExtType.NON_EXTLOAD));
    members.override(
        ACTION, method, List.of(parameter(LoadExtType.class, "extension"), VALUE, MEMORY), body);
  }

  private void truncatingStores() {
    SharedRows<LegalizeAction> rows = actionRows(MEMORY);
    CodeBlock body =
        Switches.overTypes("value", plane(rows, "truncStoreOf", Row.TruncStore::new), rows::lookUp);
    members.override(ACTION, "getTruncStoreAction", List.of(VALUE, MEMORY), body);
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

  private void indexed(Row.Access access) {
    String stem = "indexed" + access.word();
    CodeBlock body =
        actionRows(TYPE)
            .dispatch(
                "mode",
                List.of(MemIndexedMode.values()),
                mode -> tables.actions(new Row.Indexed(access, mode)),
                mode -> stem + JavaNames.upperCamel(mode.name()),
                stem);
    members.override(
        ACTION,
        "getIndexed" + access.word() + "Action",
        List.of(parameter(MemIndexedMode.class, "mode"), TYPE),
        body);
  }

  private void conditions() {
    CodeBlock body =
        actionRows(TYPE)
            .dispatch(
                "code",
                List.of(CondCode.values()),
                code -> tables.actions(new Row.Condition(code)),
                code -> JavaNames.lowerCamel(code.name()),
                "otherCodes");
    members.override(
        ACTION, "getCondCodeAction", List.of(parameter(CondCode.class, "code"), TYPE), body);
  }

  private SharedRows<LegalizeAction> actionRows(ParameterSpec subject) {
    return new SharedRows<>(members, ACTION, List.of(subject), Literals::constant);
  }
}
