package dev.lowergen.plan;

import dev.lowergen.model.feature.Guard;
import dev.lowergen.model.key.Key;
import dev.lowergen.model.key.LookUp;
import dev.lowergen.model.setting.Setting;
import dev.lowergen.model.setting.SettingLookUps;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.model.table.Tables;
import dev.lowergen.plan.choice.Choice;
import dev.lowergen.plan.choice.Chooser;
import dev.lowergen.plan.choice.Requirement;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Plans the look-ups of the settings. It puts every question to a def's tables and to the default
 * method that they override, so it needs to know no setting's meaning.
 */
final class HookPlanner {
  /** These have parts of their own in a {@link DefPlan}. */
  private static final Set<Setting<?, ?>> PLANNED_APART =
      Set.of(Settings.REGISTER_CLASS, Settings.TYPE_CONVERSION, Settings.COMBINE);

  /** One way to answer a look-up. */
  private interface Call {
    Object with(List<Object> arguments) throws Throwable;
  }

  private HookPlanner() {}

  static Map<LookUp, Choice<Object>> plan(PlannedTables def) {
    Map<LookUp, Choice<Object>> hooks = new LinkedHashMap<>();
    for (Setting<?, ?> setting : Settings.ALL) {
      for (LookUp lookUp :
          PLANNED_APART.contains(setting) ? List.<LookUp>of() : setting.lookUps()) {
        // A list of address spaces, say, depends on the entries of other settings too.
        if (def.sets(setting) || lookUp.parameters().isEmpty() || !lookUp.method().isDefault()) {
          hooks.put(lookUp, plan(def, lookUp));
        }
      }
    }
    hooks.values().removeIf(Choice::isInherited);
    return hooks;
  }

  private static Choice<Object> plan(PlannedTables planned, LookUp lookUp) {
    Tables def = planned.tables();
    Method method = lookUp.method();
    List<Chooser.Parameter> parameters = new ArrayList<>();
    for (Key<?> key : lookUp.parameters()) {
      boolean isNumber = key.domain().javaType() == Integer.class;
      parameters.add(
          new Chooser.Parameter(
              key.name(), planned.union(() -> key.domain().values(def)), isNumber));
    }
    Optional<Call> inherited = defaultOf(method, def);
    Call own = values -> method.invoke(def, values.toArray());
    return Chooser.over(parameters, at -> planned.require(() -> requirement(own, inherited, at)));
  }

  private static Requirement<Object> requirement(
      Call own, Optional<Call> inherited, List<Object> arguments) {
    Optional<Object> wanted = answer(own, arguments);
    Optional<Object> usual = inherited.flatMap(call -> answer(call, arguments));
    if (wanted.isEmpty()) {
      return Requirement.inherit();
    }
    return usual.isEmpty()
        ? Requirement.answer(wanted.get())
        : Requirement.answer(wanted.get(), usual.get());
  }

  /** What {@code super.method(...)} would call in the def's class. */
  private static Optional<Call> defaultOf(Method method, Tables def) {
    if (!method.isDefault()) {
      return Optional.empty();
    }
    try {
      MethodHandle special =
          MethodHandles.privateLookupIn(SettingLookUps.class, MethodHandles.lookup())
              .unreflectSpecial(method, SettingLookUps.class)
              .bindTo(def);
      return Optional.of(special::invokeWithArguments);
    } catch (IllegalAccessException e) {
      throw new LinkageError("cannot call the default of " + method, e);
    }
  }

  /** Empty where there is none, as for a pointer type on a machine with no legal integer. */
  private static Optional<Object> answer(Call call, List<Object> arguments) {
    try {
      return Optional.of(call.with(arguments));
    } catch (Throwable thrown) {
      Throwable cause = thrown instanceof InvocationTargetException e ? e.getCause() : thrown;
      if (cause instanceof IllegalStateException) {
        return Optional.empty();
      } else if (cause instanceof Guard.TooComplex conditions) {
        throw conditions;
      }
      throw new LinkageError("a look-up failed on " + arguments, cause);
    }
  }
}
