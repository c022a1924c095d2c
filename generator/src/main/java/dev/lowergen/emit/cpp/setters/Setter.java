package dev.lowergen.emit.cpp.setters;

import dev.lowergen.model.action.ActionTable;
import java.util.List;

/**
 * One of LLVM's methods that write a table.
 *
 * @param keys its parameters, but for the value that it sets
 */
record Setter(String name, List<Parameter> keys) {

  /**
   * @param declaration that of the variable of a loop over its values
   * @param takesList whether LLVM has an overload for a list, which saves that loop
   */
  record Parameter(String declaration, boolean takesList) {
    String variable() {
      return declaration.substring(declaration.indexOf(' ') + 1);
    }

    Parameter orList() {
      return new Parameter(declaration, true);
    }
  }

  static final Parameter OPCODE = new Parameter("unsigned Op", false);
  static final Parameter ROUTINE = new Parameter("RTLIB::Libcall LC", false);
  private static final Parameter TYPE = new Parameter("MVT VT", false);
  private static final Parameter MEMORY = new Parameter("MVT MemVT", false);
  private static final Parameter EXTENSION = new Parameter("unsigned Ext", false);
  private static final Parameter MODE = new Parameter("unsigned Mode", false);

  static final Setter DESTINATION = of("AddPromotedToType", OPCODE, TYPE);
  static final Setter PROMOTION = of("setOperationPromotedToType", OPCODE.orList(), TYPE);
  static final Setter REGISTER_CLASS = of("addRegisterClass", TYPE);
  static final Setter REGISTER_PROPERTIES = of("computeRegisterProperties");
  static final Setter COMBINE = of("setTargetDAGCombine", new Parameter("ISD::NodeType N", true));
  static final Setter LIBCALL_NAME = of("setLibcallName", ROUTINE);
  static final Setter LIBCALL_TEST = of("setCmpLibcallCC", ROUTINE);

  static Setter of(String name, Parameter... keys) {
    return new Setter(name, List.of(keys));
  }

  static Setter of(ActionTable table) {
    String name = table.rule();
    return switch (table.stem()) {
      case "Operation" -> of(name, OPCODE.orList(), TYPE.orList());
      case "LoadExt", "AtomicLoadExt" -> of(name, EXTENSION.orList(), TYPE, MEMORY.orList());
      case "TruncStore" -> of(name, TYPE, MEMORY);
      case "IndexedLoad", "IndexedStore" -> of(name, MODE.orList(), TYPE.orList());
      case "IndexedMaskedLoad", "IndexedMaskedStore" -> of(name, MODE, TYPE);
      case "CondCode" -> of(name, new Parameter("ISD::CondCode CC", true), TYPE.orList());
      case "PartialReduceMLA" ->
          of(name, OPCODE.orList(), TYPE, new Parameter("MVT InputVT", false));
      default -> throw new IllegalArgumentException("no setter is known for " + table);
    };
  }
}
