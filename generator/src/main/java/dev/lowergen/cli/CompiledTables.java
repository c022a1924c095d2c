package dev.lowergen.cli;

import dev.lowergen.emit.JavaEmitter;
import dev.lowergen.model.Target;
import dev.lowergen.model.Value;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.runtime.TargetLoweringBase;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells whether a compiled look-up class was generated from a spec as it is now. */
final class CompiledTables {
  /** Stands for the address spaces that have no rule of their own. */
  private static final int OTHER_SPACES = -1;

  private CompiledTables() {}

  static boolean agree(TargetLoweringBase compiled, Target target)
      throws ReflectiveOperationException {
    // The class knows its own opcodes as constants of an enum, and the spec by their names.
    Map<String, Opcode> opcodes = new HashMap<>();
    Stream.<Opcode>concat(Stream.of(ISD.values()), compiled.getTargetOpcodes().stream())
        .forEach(opcode -> opcodes.put(opcode.name(), opcode));
    for (Opcode opcode : target.tables().opcodes()) {
      Opcode twin = opcodes.get(opcode.name());
      if (twin == null || !answers(compiled, twin).equals(answers(target.tables(), opcode))) {
        return false;
      }
    }
    List<Function<TargetLoweringBase, Object>> questions = new ArrayList<>();
    questions.add(CompiledTables::machine);
    MVT.all().forEach(type -> questions.add(tables -> answers(tables, type)));
    return fields(compiled).equals(fields(target))
        && questions.stream()
            .allMatch(ask -> ask.apply(compiled).equals(ask.apply(target.tables())));
  }

  private static List<Object> answers(TargetLoweringBase tables, Opcode opcode) {
    List<Object> answers = new ArrayList<>(List.of(tables.hasTargetDAGCombine(opcode)));
    for (MVT type : MVT.all()) {
      answers.add(tables.getOperationAction(opcode, type));
      answers.add(tables.getTypeToPromoteTo(opcode, type));
    }
    return answers;
  }

  private static List<Object> machine(TargetLoweringBase tables) {
    List<Object> answers =
        new ArrayList<>(
            List.of(
                tables.isLittleEndian(),
                tables.getAddressSpaces(),
                derived(tables::getScalarShiftAmountTy),
                tables.getIntTy(),
                tables.getLongDoubleTy(),
                tables.getCmpLibcallReturnType()));
    spaces(tables).forEach(space -> answers.add(derived(() -> tables.getPointerTy(space))));
    for (RTLIB call : RTLIB.values()) {
      answers.add(List.of(tables.getLibcallName(call), tables.getCmpLibcallCC(call)));
    }
    return answers;
  }

  private static List<Object> answers(TargetLoweringBase tables, MVT type) {
    List<Object> answers =
        new ArrayList<>(
            List.of(
                tables.getRegClassFor(type),
                derived(() -> tables.getTypeConversion(type)),
                derived(() -> tables.getSetCCResultScalarType(type)),
                tables.getBooleanContents(type),
                tables.shouldSignExtendTypeInLibCall(type, false)));
    spaces(tables).forEach(space -> answers.add(tables.getMinimumAlignment(type, space)));
    Stream.of(CondCode.values()).forEach(code -> answers.add(tables.getCondCodeAction(code, type)));
    for (MemIndexedMode mode : MemIndexedMode.values()) {
      answers.add(tables.getIndexedLoadAction(mode, type));
      answers.add(tables.getIndexedStoreAction(mode, type));
      answers.add(tables.getIndexedMaskedLoadAction(mode, type));
      answers.add(tables.getIndexedMaskedStoreAction(mode, type));
    }
    for (MVT memory : MVT.all()) {
      answers.add(tables.getTruncStoreAction(type, memory));
      for (LoadExtType kind : LoadExtType.values()) {
        answers.add(tables.getLoadExtAction(kind, type, memory));
        answers.add(tables.getAtomicLoadExtAction(kind, type, memory));
      }
    }
    return answers;
  }

  private static Stream<Integer> spaces(TargetLoweringBase tables) {
    return Stream.concat(Stream.of(OTHER_SPACES), tables.getAddressSpaces().stream());
  }

  /** An answer that needs a legal integer, of which there may be none. */
  private static Object derived(Supplier<Object> answer) {
    try {
      return answer.get();
    } catch (IllegalStateException noInteger) {
      return "none";
    }
  }

  /** Handlers read the fields, so those count too. */
  private static Map<String, Object> fields(Target target) {
    return target.fields().stream()
        .collect(Collectors.toMap(JavaEmitter::accessorName, field -> plain(field.value())));
  }

  private static Map<String, Object> fields(TargetLoweringBase compiled)
      throws ReflectiveOperationException {
    Set<String> lookUps =
        Stream.of(TargetLoweringBase.class.getMethods())
            .filter(method -> method.getParameterCount() == 0)
            .map(Method::getName)
            .collect(Collectors.toSet());
    Map<String, Object> values = new HashMap<>();
    for (Method method : compiled.getClass().getDeclaredMethods()) {
      if (Modifier.isPublic(method.getModifiers())
          && method.getParameterCount() == 0
          && !lookUps.contains(method.getName())) {
        values.put(method.getName(), plain(method.invoke(compiled)));
      }
    }
    return values;
  }

  /** A value of a spec or of Java, as names in lists. */
  private static Object plain(Object value) {
    if (value instanceof Value.Items list) {
      return plain(list.items());
    } else if (value instanceof Value.Atom atom) {
      return plain(atom.content());
    } else if (value instanceof List<?> list) {
      return list.stream().map(CompiledTables::plain).toList();
    }
    return value instanceof Opcode opcode ? opcode.name() : value.toString();
  }
}
