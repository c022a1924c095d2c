package dev.lowergen.model.coverage;

import dev.lowergen.model.action.ActionTables;
import dev.lowergen.model.action.NarrowAccessTable;
import dev.lowergen.model.action.Row;
import dev.lowergen.model.key.Key;
import dev.lowergen.model.rewrite.Pattern;
import dev.lowergen.model.rewrite.Restriction;
import dev.lowergen.model.rewrite.RootCells;
import dev.lowergen.model.rewrite.Shape;
import dev.lowergen.model.rewrite.UsualTypes;
import dev.lowergen.model.symbolic.RuleIndex;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.cells.CellKey;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.rewrite.Instruction;
import dev.lowergen.runtime.rewrite.Matching;
import dev.lowergen.runtime.typing.Role;
import dev.lowergen.runtime.typing.TypeClass;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Lists the nodes that an opcode can have once types are legal. Each form is a pattern of one node,
 * with a choice of types and of what the node holds, and with any operands.
 */
public final class NodeForms {
  private final Tables tables;
  private final Opcode opcode;
  private final Shape shape;
  private final List<EVT> registers;

  private NodeForms(Tables tables, Opcode opcode, Shape shape, List<EVT> registers) {
    this.tables = tables;
    this.opcode = opcode;
    this.shape = shape;
    this.registers = registers;
  }

  public static List<Pattern> of(Tables tables, Opcode opcode) {
    return of(tables, opcode, tables.legalTypes(), tables.legalTypes());
  }

  /**
   * The forms that read a cell. If it is Custom, its own type need not be legal, unless the cell is
   * for that as an inner type.
   */
  public static List<Pattern> reading(Tables tables, Cell.Action cell) {
    List<EVT> registers = new ArrayList<>(tables.legalTypes());
    if (cell.row().isOperation()
        && cell.in(tables) == LegalizeAction.CUSTOM
        && cell.type().isNumeric()
        && (cell.type().isVector() || CellKey.of(cell.row().opcode()) != CellKey.INNER_TYPE)
        && !registers.contains(cell.type())) {
      registers.add(cell.type());
    }
    return cell.table().readers(tables, cell.row(), cell.type()).stream()
        .flatMap(
            opcode -> of(tables, opcode, registers, mainTypes(tables, cell, registers)).stream())
        .filter(form -> RootCells.readFor(form, tables).contains(cell))
        .toList();
  }

  /** If a legal main type keys the cell, no form with another main type can read it. */
  private static List<EVT> mainTypes(Tables tables, Cell.Action cell, List<EVT> registers) {
    boolean isKeyedByMain =
        cell.row().isOperation()
            && tables.isTypeLegal(cell.type())
            && CellKey.of(cell.row().opcode()) == CellKey.RESULT
            && Shape.of(cell.row().opcode())
                .filter(shape -> shape.results().indexOf(Role.MAIN) == 0)
                .isPresent();
    return isKeyedByMain ? List.of(cell.type()) : registers;
  }

  /** Whether some of a def's rules are sure to match every node that reads a cell. */
  public static boolean areAllMatched(Tables tables, Cell.Action cell, RuleIndex rules) {
    return areAllMatched(reading(tables, cell), rules);
  }

  /** Likewise, for just one of the opcodes that read the cell. */
  public static boolean areAllMatched(
      Tables tables, Cell.Action cell, Opcode reader, RuleIndex rules) {
    return areAllMatched(
        reading(tables, cell).stream().filter(form -> form.opcodes().contains(reader)).toList(),
        rules);
  }

  private static boolean areAllMatched(List<Pattern> forms, RuleIndex rules) {
    return !forms.isEmpty() && forms.stream().allMatch(rules::covers);
  }

  private static List<Pattern> of(
      Tables tables, Opcode opcode, List<EVT> registers, List<EVT> mainTypes) {
    // Nothing can be legalized for such a def, and it has no types for addresses and truth values.
    if (tables.legalTypes().stream().noneMatch(EVT::isScalarInteger)) {
      return List.of();
    }
    Optional<Shape> shape = Shape.of(opcode).filter(known -> !known.equals(Shape.OPEN));
    if (shape.isPresent()) {
      return new NodeForms(tables, opcode, shape.get(), registers).all(mainTypes);
    }
    boolean isAddress = Matching.SYMBOLS.contains(opcode) || Matching.SLOTS.contains(opcode);
    List<EVT> types =
        CellKey.typesOf(opcode) == TypeClass.OTHER
            ? List.of(MVT.Other)
            : isAddress
                ? Stream.of(tables.getPointerTy(0)).filter(registers::contains).toList()
                : registers.stream().filter(CellKey.typesOf(opcode)::contains).toList();
    return types.stream().map(type -> opaque(opcode, type)).toList();
  }

  /** A node that holds more than a pattern can say. Of such nodes, only leaves can be matched. */
  private static Pattern opaque(Opcode opcode, EVT type) {
    return opcode == ISD.Constant && type.getSizeInBits() <= Long.SIZE
        ? new Pattern.Variable("c", type, Restriction.CONSTANT, Pattern.Conversion.NONE)
        : Pattern.Node.of(opcode, type, List.of());
  }

  private List<Pattern> all(List<EVT> mainTypes) {
    List<Role> roles =
        Stream.concat(shape.operands().stream(), shape.results().stream()).distinct().toList();
    boolean hasMain = roles.contains(Role.MAIN);
    List<Pattern> forms = new ArrayList<>();
    for (EVT main : hasMain ? mainTypes : List.<EVT>of(MVT.Other)) {
      if (hasMain && !shape.main().contains(main)) {
        continue;
      }
      for (List<Object> choice :
          Key.combinations(roles.stream().map(role -> typesFor(role, main)).toList())) {
        Function<Role, EVT> typeOf = role -> (EVT) choice.get(roles.indexOf(role));
        List<Pattern> operands = operands(main, typeOf);
        List<EVT> results = shape.results().stream().map(typeOf).toList();
        for (Attribute held : attributes(main, operands)) {
          forms.add(
              new Pattern.Node(
                  opcode, results, 0, shape.hasChain(), held, operands, Optional.empty(), false));
        }
      }
    }
    return forms;
  }

  private List<EVT> typesFor(Role role, EVT main) {
    if (role == Role.BLOCK || role == Role.GLUE) {
      return List.of(role == Role.BLOCK ? MVT.Other : MVT.Glue);
    }
    List<EVT> usual = UsualTypes.of(role, main, tables);
    return (usual.isEmpty() ? registers : usual)
        .stream()
            .map(type -> role.isTruthValue() || role == Role.AMOUNT ? inRegister(type) : type)
            .filter(type -> registers.contains(type) && role.admits(type, main))
            .filter(type -> role != Role.SUBVECTOR || type.getLaneCount() < main.getLaneCount())
            .filter(type -> role != Role.SAME_SIZE || !type.equals(main))
            .filter(type -> role != Role.BYTES || type.getScalarSizeInBits() > Byte.SIZE)
            .limit(role == Role.ELEMENT ? 1 : Long.MAX_VALUE)
            .toList();
  }

  private EVT inRegister(EVT type) {
    return registers.contains(type) || !tables.hasTypeActions()
        ? type
        : tables.getRegisterType(type);
  }

  private List<Pattern> operands(EVT main, Function<Role, EVT> typeOf) {
    int count =
        shape.repeats()
            ? main.getLaneCount() / typeOf.apply(shape.operand(0)).getLaneCount()
            : shape.operands().size();
    List<Pattern> operands = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Role role = shape.operand(i);
      EVT type = typeOf.apply(role);
      String name = i < 26 ? String.valueOf((char) ('a' + i)) : "x" + i;
      operands.add(
          new Pattern.Variable(name, type, restriction(role, main), Pattern.Conversion.NONE));
    }
    return operands;
  }

  private static Restriction restriction(Role role, EVT main) {
    return switch (role) {
      case BLOCK -> Restriction.of(Instruction.Kind.BLOCK);
      case START -> Restriction.range(0, main.getLaneCount() - 1);
      case WHICH_HALF -> Restriction.range(0, 1);
      case SCALE -> Restriction.range(0, main.getScalarSizeInBits());
      case CLASSES -> Restriction.range(0, 0x3ff);
      default -> Restriction.NONE;
    };
  }

  private List<? extends Attribute> attributes(EVT main, List<Pattern> operands) {
    return switch (shape.detail()) {
      case NONE -> List.of(Attribute.NONE);
      case CONDITION ->
          Stream.of(CondCode.values())
              .filter(
                  code ->
                      ActionTables.COND_CODE
                          .whyUnread(ActionTables.COND_CODE.row(code), operands.get(0).type())
                          .isEmpty())
              .map(Attribute.Condition::new)
              .toList();
      case INNER_TYPE -> narrower(main).map(Attribute.InnerType::new).toList();
      case INNER_SCALAR ->
          Stream.concat(narrower(main.getScalarType()), Stream.of(main.getScalarType()))
              .map(Attribute.InnerType::new)
              .toList();
      case MEMORY -> opcode == ISD.LOAD || opcode == ISD.STORE ? accesses(main) : atomics(main);
    };
  }

  private List<Attribute> accesses(EVT value) {
    List<Attribute> all = new ArrayList<>(List.of(access(LoadExtType.NON_EXTLOAD, value)));
    for (LoadExtType extension :
        opcode == ISD.LOAD ? List.of(LoadExtType.values()) : List.of(LoadExtType.NON_EXTLOAD)) {
      Row row =
          opcode == ISD.LOAD
              ? ActionTables.LOAD_EXT.row(extension, value)
              : ActionTables.TRUNC_STORE.row(value);
      narrower(value)
          .filter(memory -> row.table().whyUnread(row, memory).isEmpty())
          .forEach(memory -> all.add(access(extension, memory)));
    }
    return all;
  }

  /** An integer that has no register of its own is accessed in the next that has. */
  private List<Attribute> atomics(EVT value) {
    boolean updates = opcode != ISD.ATOMIC_LOAD && opcode != ISD.ATOMIC_STORE;
    int leastBits = updates ? tables.getNarrowestAtomicTy().getSizeInBits() : Byte.SIZE;
    Stream<EVT> promoted =
        narrower(value)
            .filter(memory -> value.isScalarInteger() && inRegister(memory).equals(value));
    return Stream.concat(promoted, Stream.of(value))
        .filter(memory -> !updates || UncheckedOpcodes.mayHave((ISD) opcode, memory))
        .filter(memory -> memory.getSizeInBits() >= leastBits)
        .filter(memory -> Integer.bitCount(memory.getSizeInBits()) == 1)
        .flatMap(memory -> atomicExtensions(value, memory).map(kind -> access(kind, memory)))
        .toList();
  }

  private Stream<LoadExtType> atomicExtensions(EVT value, EVT memory) {
    if (memory.equals(value) || opcode == ISD.ATOMIC_STORE) {
      return Stream.of(LoadExtType.NON_EXTLOAD);
    }
    return opcode == ISD.ATOMIC_LOAD
        ? Stream.of(LoadExtType.EXTLOAD, LoadExtType.SEXTLOAD, LoadExtType.ZEXTLOAD)
        : Stream.of(LoadExtType.EXTLOAD);
  }

  private Stream<EVT> narrower(EVT wide) {
    return tables.types().stream().filter(type -> NarrowAccessTable.isNarrower(type, wide));
  }

  private static Attribute access(LoadExtType extension, EVT memory) {
    return new Attribute.Access(extension, memory, MemOperand.aligned(1));
  }
}
