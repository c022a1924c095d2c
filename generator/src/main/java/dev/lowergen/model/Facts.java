package dev.lowergen.model;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.RTLIB;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;

/** Lists every {@link Fact} of a target. */
public final class Facts {
  /** Stands for the address spaces that have no rule of their own. No spec can name it. */
  private static final int ANYWHERE = -1;

  /** The address spaces that get entries of their own, in the two tables that have them. */
  public record Spaces(Set<Integer> pointers, Set<Integer> alignments) {
    /** Those that a rule of any of the targets names. */
    public static Spaces of(List<Tables> targets) {
      Spaces spaces = new Spaces(new TreeSet<>(), new TreeSet<>());
      for (Tables tables : targets) {
        tables
            .setting(Setting.POINTER_TYPE)
            .keySet()
            .forEach(space -> space.ifPresent(spaces.pointers::add));
        tables
            .setting(Setting.MINIMUM_ALIGNMENT)
            .keySet()
            .forEach(key -> key.addressSpace().ifPresent(spaces.alignments::add));
      }
      return spaces;
    }
  }

  private final Tables tables;
  private final List<Fact> facts = new ArrayList<>();

  private Facts(Tables tables) {
    this.tables = tables;
  }

  /** The facts, table by table. */
  public static List<Fact> of(Tables tables, Spaces spaces) {
    Facts all = new Facts(tables);
    MVT.all().forEach(all::type);
    all.settings();
    all.library();
    all.pointer(ANYWHERE);
    spaces.pointers.forEach(all::pointer);
    all.alignments(ANYWHERE);
    spaces.alignments.forEach(all::alignments);
    all.facts.sort(Comparator.comparing(Fact::table));
    return List.copyOf(all.facts);
  }

  /** What becomes of a type, such as "TypePromoteInteger to i32". */
  public static String typeAction(Tables tables, EVT type) {
    if (tables.isTypeLegal(type)) {
      return "legal";
    } else if (!tables.hasTypeActions()
        || tables.getTypeAction(type) == LegalizeTypeAction.TYPE_LEGAL) {
      return "not legal";
    }
    return tables.getTypeAction(type) + " to " + tables.getTypeToTransformTo(type);
  }

  private void type(MVT type) {
    Cell register = new Cell.RegisterClass(type);
    Cell preference = new Cell.Entry(Setting.PREFERRED_VECTOR_ACTION, type);
    List<Cell> sources = new ArrayList<>(List.of(register));
    if (!tables.isTypeLegal(type)) {
      sources.addAll(List.of(preference, new Cell.Entry(Setting.TYPE_CONVERSION, type)));
      if (type == MVT.f16) {
        sources.add(only(Setting.SOFT_PROMOTE_HALF));
      }
      if (tables.hasTypeActions() && tables.getTypeToTransformTo(type) instanceof MVT to) {
        sources.add(new Cell.RegisterClass(to));
      }
    }
    facts.add(new Fact(Fact.Table.TYPE, type.name(), typeAction(tables, type), sources));
    add(Fact.Table.REGISTERCLASS, type, tables.getRegClassFor(type).orElse("none"), register);
    if (type.isVector()) {
      add(Fact.Table.PREFERENCE, type, tables.getPreferredVectorAction(type), preference);
    }
    if (type.isNumeric()) {
      add(
          Fact.Table.SETCCRESULT,
          type,
          derived(() -> tables.getSetCCResultType(type)),
          new Cell.Entry(Setting.SETCC_RESULT_TYPE, type));
    }
  }

  private void settings() {
    for (Setting.Compared compared : Setting.Compared.values()) {
      add(
          Fact.Table.BOOLEAN,
          compared.name().toLowerCase(Locale.ROOT),
          tables.getBooleanContents(compared),
          new Cell.Entry(Setting.BOOLEAN_CONTENTS, compared));
    }
    for (Opcode opcode : tables.opcodes()) {
      add(
          Fact.Table.COMBINE,
          opcode.name(),
          tables.hasTargetDAGCombine(opcode),
          new Cell.Combine(opcode));
    }
    add(
        Fact.Table.SOFTPROMOTEHALF,
        "",
        tables.softPromoteHalfType(),
        only(Setting.SOFT_PROMOTE_HALF));
    add(Fact.Table.LITTLEENDIAN, "", tables.isLittleEndian(), only(Setting.LITTLE_ENDIAN));
    add(
        Fact.Table.SHIFTAMOUNT,
        "",
        derived(tables::getScalarShiftAmountTy),
        only(Setting.SHIFT_AMOUNT_TYPE));
  }

  private void library() {
    for (RTLIB call : RTLIB.values()) {
      add(
          Fact.Table.LIBCALL,
          call,
          tables.getLibcallName(call).orElse("none"),
          new Cell.Entry(Setting.LIBCALL_NAME, call));
      Cell test = new Cell.Entry(Setting.CMP_LIBCALL_CC, call);
      tables
          .getCmpLibcallCC(call)
          .ifPresent(code -> add(Fact.Table.CMPLIBCALLCC, call, code, test));
    }
    add(Fact.Table.INT, "", tables.getIntTy(), only(Setting.INT_TYPE));
    add(
        Fact.Table.LONGDOUBLE,
        "",
        tables.getLongDoubleTy().map(MVT::name).orElse("none"),
        only(Setting.LONG_DOUBLE_TYPE));
    add(
        Fact.Table.CMPLIBCALLTYPE,
        "",
        tables.getCmpLibcallReturnType(),
        only(Setting.CMP_LIBCALL_RETURN_TYPE));
    for (MVT type : MVT.all().stream().filter(MVT::isScalarInteger).toList()) {
      add(
          Fact.Table.SIGNEXTEND,
          type,
          tables.shouldSignExtendTypeInLibCall(type, false),
          new Cell.Entry(Setting.LIBCALL_SIGN_EXTENSION, type));
    }
  }

  private void pointer(int space) {
    add(
        Fact.Table.POINTER,
        key(space),
        derived(() -> tables.getPointerTy(space)),
        new Cell.Entry(Setting.POINTER_TYPE, OptionalInt.empty()),
        new Cell.Entry(Setting.POINTER_TYPE, OptionalInt.of(space)));
  }

  private void alignments(int space) {
    for (MVT type : MVT.all().stream().filter(MVT::isNumeric).toList()) {
      add(
          Fact.Table.ALIGNMENT,
          (type + " " + key(space)).strip(),
          tables.getMinimumAlignment(type, space),
          new Cell.Entry(Setting.MINIMUM_ALIGNMENT, new Setting.Placed(type, OptionalInt.empty())),
          new Cell.Entry(
              Setting.MINIMUM_ALIGNMENT, new Setting.Placed(type, OptionalInt.of(space))));
    }
  }

  private static String key(int space) {
    return space == ANYWHERE ? "" : Integer.toString(space);
  }

  private void add(Fact.Table table, Object key, Object value, Cell... sources) {
    facts.add(new Fact(table, key.toString(), value.toString(), List.of(sources)));
  }

  private static Cell only(Setting<Setting.Only, ?> setting) {
    return new Cell.Entry(setting, Setting.Only.VALUE);
  }

  /** A type that falls back on the widest legal integer, of which there may be none. */
  private static String derived(Supplier<EVT> type) {
    try {
      return type.get().toString();
    } catch (IllegalStateException noInteger) {
      return "none";
    }
  }
}
