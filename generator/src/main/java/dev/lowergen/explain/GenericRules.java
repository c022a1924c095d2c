package dev.lowergen.explain;

import dev.lowergen.check.cells.CellRoutines;
import dev.lowergen.model.action.ActionTables;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.cells.Promotion;
import dev.lowergen.runtime.libcall.Routine;
import java.util.Optional;
import java.util.Set;

/**
 * Says what the legalizer's own rules do with an operation on a legal type. {@code PromisesTest}
 * holds these words to what happens.
 */
record GenericRules(Tables tables, Opcode opcode, EVT type) {
  private static final String OTHERWISE = ". Otherwise lowergen refuses the node.";

  /** No other operations give the results of these. */
  private static final Set<Opcode> NEED_ROUTINES =
      Set.of(
          ISD.SHL,
          ISD.SRL,
          ISD.FMUL,
          ISD.FDIV,
          ISD.FREM,
          ISD.FMA,
          ISD.FSQRT,
          ISD.FCBRT,
          ISD.FSIN,
          ISD.FCOS,
          ISD.FTAN,
          ISD.FASIN,
          ISD.FACOS,
          ISD.FATAN,
          ISD.FATAN2,
          ISD.FSINH,
          ISD.FCOSH,
          ISD.FTANH,
          ISD.FPOW,
          ISD.FPOWI,
          ISD.FLOG,
          ISD.FLOG2,
          ISD.FLOG10,
          ISD.FEXP,
          ISD.FEXP2,
          ISD.FEXP10);

  /** What Expand does, in a sentence or two. */
  String expansion() {
    if (opcode.has(Property.STAYS_WHEN_EXPANDED)) {
      return "The node stays, since only a machine model could do better.";
    } else if (!hasRule()) {
      return "lowergen has no generic rule for it, and refuses the node.";
    } else if (opcode.has(Property.STRICT) && !type.isScalableVector()) {
      return "It becomes the ordinary "
          + opcode.nonStrict()
          + (type.isVector() ? ", or is done lane by lane." : ".");
    } else if (opcode == ISD.TRAP || opcode == ISD.ATOMIC_FENCE) {
      return called(routine().orElseThrow());
    } else if (isAtomic() && !hasIntegerOfItsSize()) {
      return "It is done only if a library routine or a handler accesses so many bytes" + OTHERWISE;
    } else if (isAtomic()) {
      return "It becomes another atomic operation or, in a function, a loop that compares and swaps. Failing that, it calls a library routine.";
    } else if (type.isScalableVector() || type == MVT.f80 || type == MVT.ppcf128) {
      return "It is rewritten only if other operations on " + type + " can do it" + OTHERWISE;
    }
    return type.isVector() ? ActionTables.OPERATIONS.expansion(type) : scalarExpansion();
  }

  Consequence libCall() {
    Optional<String> routine = routine();
    if (routine.isPresent()) {
      return Consequence.end(called(routine.get()), routine.get());
    }
    return Consequence.end(
        (routineDependsOnTheNode()
                ? "If there is a library routine for the node's types, that is called. Otherwise it is"
                : "lowergen calls no routine for it, so it is")
            + " taken for Expand. "
            + expansion());
  }

  /** Whether the legalizer has a rule for a promotion that the tables allow. */
  boolean promotes(Promotion how, EVT to) {
    if (!(opcode.nonStrict() instanceof ISD plain) || !tables.isTypeLegal(to)) {
      return false;
    } else if (plain.signature() == Signature.UNCHECKED) {
      return isAtomic() && how == Promotion.BITCAST && to.isScalarInteger();
    } else if (how == Promotion.BITCAST) {
      return switch (plain.signature()) {
        case LEAF, BITCAST, CONCAT, INSERT_SUBVECTOR, EXTRACT_SUBVECTOR, FROM_SCALAR -> false;
        case VSELECT -> to.hasSameLanes(type);
        case INTEGER_BINARY -> to.isInteger();
        default -> true;
      };
    }
    return switch (plain.signature()) {
      case SELECT_CC, BR_CC -> true;
      case IDENTITY -> type.isInteger();
      case SHIFT -> plain == ISD.SHL || plain == ISD.SRL || plain == ISD.SRA;
      case INTEGER_PAIR -> plain.has(Property.DIVIDES);
      case OVERFLOW ->
          (plain != ISD.SMULO && plain != ISD.UMULO)
              || to.getScalarSizeInBits() >= 2 * type.getScalarSizeInBits();
      case INTEGER_TO_FLOAT -> type.isInteger();
      case FLOAT_TERNARY -> plain == ISD.FMA;
      case ASSERTION,
          FUNNEL_SHIFT,
          SHIFT_PARTS,
          GLUE_OUT,
          GLUE_IN_OUT,
          SETCC_CARRY,
          TRUNCATE,
          IN_REGISTER,
          FLOAT_EXTEND,
          FLOAT_ROUND,
          FLOAT_CLASS ->
          false;
      default -> plain.signature().isLaneWise();
    };
  }

  private String scalarExpansion() {
    Optional<String> routine = routine();
    if (NEED_ROUTINES.contains(opcode)) {
      // A shift is first tried as another kind of shift.
      return routine
          .map(name -> opcode.signature() == Signature.SHIFT ? rewrittenOr(name) : called(name))
          .orElse(
              "It has no routine here, and is rewritten only if a wider type or a like operation gives the same result"
                  + OTHERWISE);
    } else if ((opcode == ISD.LOAD || opcode == ISD.STORE) && !hasIntegerOfItsSize()) {
      return "It is rewritten only if the value can get to integers without this access"
          + OTHERWISE;
    } else if (isConversion()) {
      return "It is rewritten or calls a library routine, but only if the node's types have one of these ways"
          + OTHERWISE;
    }
    return routine.map(GenericRules::rewrittenOr).orElse(ActionTables.OPERATIONS.expansion(type));
  }

  private static String rewrittenOr(String routine) {
    return "It is rewritten into other operations or, failing that, calls " + routine + ".";
  }

  private static String called(String routine) {
    return "The library routine " + routine + " is called.";
  }

  private boolean hasRule() {
    if (!(opcode instanceof ISD standard)) {
      return false;
    }
    return switch (standard) {
      case VASTART, VACOPY, VAARG, VAEND, BR_JT, DEBUGTRAP, TRAP, ATOMIC_FENCE -> true;
      case DYNAMIC_STACKALLOC, GET_ROUNDING -> type.isScalarInteger();
      case BR -> false;
      default -> opcode.signature() != Signature.UNCHECKED || isAtomic();
    };
  }

  private boolean hasIntegerOfItsSize() {
    return type.getSizeInBits() > 0 && tables.isTypeLegal(EVT.getIntegerVT(type.getSizeInBits()));
  }

  private boolean isAtomic() {
    return opcode.has(Property.ATOMIC) && !type.isScalableVector();
  }

  private boolean isConversion() {
    return switch (opcode.nonStrict().signature()) {
      case INTEGER_TO_FLOAT, FLOAT_TO_INTEGER, FLOAT_EXTEND, FLOAT_ROUND -> true;
      default -> false;
    };
  }

  /** A conversion has a second type, and a narrow integer is extended for a wider one's routine. */
  private boolean routineDependsOnTheNode() {
    return !type.isVector()
        && (isConversion()
            || (opcode instanceof ISD standard
                && !isAtomic()
                && type.isInteger()
                && !CellRoutines.of(tables, standard, type).isEmpty()
                && Routine.find(standard, type, type).isEmpty()));
  }

  /** The routine's symbol, where the cell's one type is enough to choose it. */
  private Optional<String> routine() {
    if (!(opcode.nonStrict() instanceof ISD plain)) {
      return Optional.empty();
    } else if (plain == ISD.TRAP || plain == ISD.ATOMIC_FENCE) {
      return Optional.of(plain == ISD.TRAP ? "abort" : "__sync_synchronize");
    }
    EVT result = plain.signature() == Signature.INTEGER_UNARY ? MVT.i32 : type;
    return Routine.find(plain, type, result)
        .map(Routine::call)
        .or(() -> CellRoutines.ofAtomic(tables, plain, type))
        .flatMap(tables::getLibcallName);
  }
}
