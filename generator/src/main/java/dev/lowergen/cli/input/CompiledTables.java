package dev.lowergen.cli.input;

import dev.lowergen.emit.family.JavaNames;
import dev.lowergen.model.Target;
import dev.lowergen.model.Value;
import dev.lowergen.model.key.DeclaredOpcode;
import dev.lowergen.model.key.LookUp;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.rewrite.RuleSet;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells whether a compiled look-up class was generated from a spec as it is now. */
final class CompiledTables {
  private CompiledTables() {}

  static boolean agree(TargetLoweringBase compiled, Target target)
      throws ReflectiveOperationException {
    Tables tables = target.tables();
    // The class knows its own opcodes as constants of an enum, and the spec by their declarations.
    Map<Object, Object> constants = new HashMap<>();
    compiled.getTargetOpcodes().forEach(op -> constants.put(DeclaredOpcode.standingFor(op), op));
    return compiled.getRelease().equals(tables.getRelease())
        && constants.keySet().containsAll(tables.getTargetOpcodes())
        && RuleSet.of(compiled).fingerprint().equals(tables.rules().fingerprint())
        && fields(compiled).equals(fields(target))
        && Tables.lookUps().stream().allMatch(lookUp -> agree(lookUp, compiled, constants, tables));
  }

  private static boolean agree(
      LookUp lookUp, TargetLoweringBase compiled, Map<Object, Object> constants, Tables tables) {
    for (List<Object> question : lookUp.questions(tables)) {
      List<Object> arguments = new ArrayList<>(question);
      arguments.replaceAll(argument -> constants.getOrDefault(argument, argument));
      if (!answer(lookUp, compiled, arguments).equals(answer(lookUp, tables, question))) {
        return false;
      }
    }
    return true;
  }

  private static Object answer(LookUp lookUp, TargetLoweringBase tables, List<Object> arguments) {
    try {
      return lookUp.ask(tables, arguments);
    } catch (IllegalStateException noLegalInteger) {
      return Optional.empty();
    }
  }

  /** Handlers read the fields, so those count too. */
  private static Map<String, Object> fields(Target target) {
    return target.fields().stream()
        .collect(
            Collectors.toMap(
                field -> JavaNames.accessor(field.declared().name()),
                field -> plain(field.value())));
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
          && method.getReturnType() != RuleSet.class
          && method.getReturnType() != Set.class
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
