package dev.lowergen.model;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.Opcode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * One row of one action table: all of a cell's key but its last type. {@code toString} gives the
 * words that start the row's lines in a dump.
 */
public sealed interface Row {
  /** The extensions that have cells worth showing. */
  List<LoadExtType> EXTENSIONS =
      List.of(LoadExtType.EXTLOAD, LoadExtType.SEXTLOAD, LoadExtType.ZEXTLOAD);

  /** The modes that have cells worth showing. */
  List<MemIndexedMode> MODES =
      List.of(
          MemIndexedMode.PRE_INC,
          MemIndexedMode.PRE_DEC,
          MemIndexedMode.POST_INC,
          MemIndexedMode.POST_DEC);

  /** The rows of all tables but that of operations, in the order of a dump. */
  static List<Row> besidesOperations() {
    List<Row> rows = new ArrayList<>();
    for (boolean atomic : List.of(false, true)) {
      EXTENSIONS.forEach(
          ext -> MVT.all().forEach(type -> rows.add(new LoadExt(atomic, ext, type))));
    }
    MVT.all().forEach(type -> rows.add(new TruncStore(type)));
    for (MemIndexedMode mode : MODES) {
      Stream.of(Access.values()).forEach(access -> rows.add(new Indexed(access, mode)));
    }
    Stream.of(CondCode.values()).forEach(code -> rows.add(new Condition(code)));
    return rows;
  }

  /** How a sentence names the row; a type follows, as in "SEXTLOAD i32 from i8". */
  default String title() {
    if (this instanceof Operation operation) {
      return operation.opcode().name();
    } else if (this instanceof LoadExt load) {
      return (load.atomic() ? "atomic " : "") + load.extension() + " " + load.value() + " from";
    } else if (this instanceof TruncStore store) {
      return "TRUNCSTORE " + store.value() + " to";
    } else if (this instanceof Indexed indexed) {
      return indexed.mode() + " " + indexed.access().opcode();
    }
    return ((Condition) this).code().name();
  }

  /** The actions of one opcode. */
  record Operation(Opcode opcode) implements Row {
    @Override
    public String toString() {
      return "op " + opcode.name();
    }
  }

  /** The extending loads that give one type, by memory type. */
  record LoadExt(boolean atomic, LoadExtType extension, MVT value) implements Row {
    @Override
    public String toString() {
      return (atomic ? "atomicloadext " : "loadext ") + extension + " " + value;
    }
  }

  /** The truncating stores of one type, by memory type. */
  record TruncStore(MVT value) implements Row {
    @Override
    public String toString() {
      return "truncstore " + value;
    }
  }

  /** One addressing mode of one kind of access. */
  record Indexed(Access access, MemIndexedMode mode) implements Row {
    @Override
    public String toString() {
      return "indexed " + access.word().toLowerCase(Locale.ROOT) + " " + mode;
    }
  }

  /** One condition code, by compared type. */
  record Condition(CondCode code) implements Row {
    @Override
    public String toString() {
      return "condcode " + code;
    }
  }

  /** The four kinds of access that can be indexed. */
  enum Access {
    LOAD("Load", ISD.LOAD),
    STORE("Store", ISD.STORE),
    MASKED_LOAD("MaskedLoad", ISD.MLOAD),
    MASKED_STORE("MaskedStore", ISD.MSTORE);

    private final String word;
    private final ISD opcode;

    Access(String word, ISD opcode) {
      this.word = word;
      this.opcode = opcode;
    }

    /** Its part of LLVM's method names, as in {@code setIndexedMaskedLoadAction}. */
    public String word() {
      return word;
    }

    public ISD opcode() {
      return opcode;
    }
  }
}
