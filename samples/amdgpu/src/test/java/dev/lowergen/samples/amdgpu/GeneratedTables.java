package dev.lowergen.samples.amdgpu;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.TargetLoweringBase;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Asks a generated class for every cell, and names the cells as {@link ReferenceTables} does. */
final class GeneratedTables {
  private final TargetLoweringBase tables;
  private final Map<String, String> cells = new HashMap<>();

  private GeneratedTables(TargetLoweringBase tables) {
    this.tables = tables;
  }

  /** Every answer but those that a dump leaves out: Legal, TypeLegal and false. */
  static Map<String, String> ask(TargetLoweringBase tables) {
    GeneratedTables generated = new GeneratedTables(tables);
    generated.types();
    generated.operations();
    generated.memory();
    generated.comparisons();
    return generated.cells;
  }

  private void types() {
    for (EVT type : tables.getRelease().types()) {
      flag("legal " + type, tables.isTypeLegal(type));
      LegalizeTypeAction action = tables.getTypeAction(type);
      if (action != LegalizeTypeAction.TYPE_LEGAL) {
        cells.put("type " + type, action + " " + tables.getTypeToTransformTo(type));
      }
    }
  }

  private void operations() {
    for (ISD opcode : tables.getRelease().opcodes()) {
      row("op " + opcode.name(), type -> tables.getOperationAction(opcode, type));
      flag("combine " + opcode.name(), tables.hasTargetDAGCombine(opcode));
      for (EVT type : tables.getRelease().types()) {
        if (tables.getOperationAction(opcode, type) == LegalizeAction.PROMOTE) {
          cells.put(
              "promote " + opcode.name() + " " + type,
              tables.getTypeToPromoteTo(opcode, type).map(EVT::toString).orElse("none"));
        }
      }
    }
  }

  private void memory() {
    for (EVT value : tables.getRelease().types()) {
      for (LoadExtType kind : LoadExtType.values()) {
        String key = kind + " " + value;
        row("loadext " + key, memory -> tables.getLoadExtAction(kind, value, memory));
        row("atomicloadext " + key, memory -> tables.getAtomicLoadExtAction(kind, value, memory));
      }
      row("truncstore " + value, memory -> tables.getTruncStoreAction(value, memory));
    }
    for (MemIndexedMode mode : MemIndexedMode.values()) {
      row("indexed load " + mode, type -> tables.getIndexedLoadAction(mode, type));
      row("indexed store " + mode, type -> tables.getIndexedStoreAction(mode, type));
      row("indexed maskedload " + mode, type -> tables.getIndexedMaskedLoadAction(mode, type));
      row("indexed maskedstore " + mode, type -> tables.getIndexedMaskedStoreAction(mode, type));
    }
  }

  private void comparisons() {
    for (CondCode code : CondCode.values()) {
      row("condcode " + code, type -> tables.getCondCodeAction(code, type));
    }
    cells.put("boolean scalar", tables.getBooleanContents(MVT.i32).toString());
    cells.put("boolean float", tables.getBooleanContents(MVT.f32).toString());
    cells.put("boolean vector", tables.getBooleanContents(MVT.v4i32).toString());
  }

  private void row(String key, Function<EVT, LegalizeAction> lookUp) {
    for (EVT type : tables.getRelease().types()) {
      LegalizeAction action = lookUp.apply(type);
      if (action != LegalizeAction.LEGAL) {
        cells.put(key + " " + type, action.toString());
      }
    }
  }

  private void flag(String key, boolean set) {
    if (set) {
      cells.put(key, "true");
    }
  }
}
