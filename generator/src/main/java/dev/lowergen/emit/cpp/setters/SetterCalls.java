package dev.lowergen.emit.cpp.setters;

import static java.util.stream.Collectors.joining;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.emit.cpp.backend.CppSpelling;
import dev.lowergen.emit.cpp.backend.GuardedRules;
import dev.lowergen.emit.cpp.backend.Omissions;
import dev.lowergen.emit.cpp.backend.ReleaseApi;
import dev.lowergen.emit.cpp.hooks.Hooks;
import dev.lowergen.model.Write;
import dev.lowergen.model.action.ActionTables;
import dev.lowergen.model.action.Row;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.model.feature.Guarded;
import dev.lowergen.model.setting.Setting;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.model.table.Effect;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.RTLIB;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Turns a def's writes into calls of LLVM's setters, one for one and in their order. */
final class SetterCalls {
  private final GuardedRules rules;
  private final CppSpelling spelling;
  private final ReleaseApi api;
  private final Omissions omissions;
  private final List<SetterCall> calls = new ArrayList<>();

  private SetterCalls(GuardedRules rules, CppSpelling spelling, Omissions omissions) {
    this.rules = rules;
    this.spelling = spelling;
    this.api = ReleaseApi.of(rules.release());
    this.omissions = omissions;
  }

  /** Tells the omissions of each write that neither a setter nor a hook can make. */
  static List<SetterCall> of(GuardedRules rules, CppSpelling spelling, Omissions omissions) {
    SetterCalls maker = new SetterCalls(rules, spelling, omissions);
    maker.addBooleanContents();
    rules.writes().forEach(maker::translate);
    maker.computeOnce();
    return maker.calls;
  }

  private void translate(Guarded<Write> write) {
    Effect effect = write.value().effect();
    if (effect instanceof Effect.Actions set) {
      addActions(write, set);
    } else if (effect instanceof Effect.Destinations set) {
      addDestinations(write, set);
    } else if (effect instanceof Effect.Assign<?, ?> set) {
      addSetting(write, set);
    } else if (effect instanceof Effect.ComputeRegisterProperties) {
      add(write, Setter.REGISTER_PROPERTIES, List.of(), registerInfo());
    } else if (effect instanceof Effect.Patterns) {
      omissions.addPatterns();
    }
  }

  /** Rows that differ only in their first key make one call. */
  private void addActions(Guarded<Write> write, Effect.Actions set) {
    if (set.rows().isEmpty()) {
      return;
    }
    Setter setter = Setter.of(set.rows().get(0).table());
    Map<List<Object>, List<Object>> firstKeys = new LinkedHashMap<>();
    for (Row row : set.rows()) {
      List<Object> keys = row.keys();
      firstKeys
          .computeIfAbsent(keys.subList(1, keys.size()), k -> new ArrayList<>())
          .add(keys.get(0));
    }
    firstKeys.forEach(
        (others, firsts) -> {
          List<List<?>> keys = new ArrayList<>(List.of(firsts));
          others.forEach(key -> keys.add(List.of(key)));
          keys.add(set.types());
          add(write, setter, keys, set.action().toString());
        });
  }

  /** Where the call before made the same cells Promote, one call does both. */
  private void addDestinations(Guarded<Write> write, Effect.Destinations set) {
    List<Set<Object>> keys = setsOf(List.of(set.opcodes(), set.types()));
    Setter setter = Setter.DESTINATION;
    if (!calls.isEmpty()) {
      SetterCall last = calls.get(calls.size() - 1);
      if (last.guard().equals(write.guard())
          && last.setter().equals(Setter.of(ActionTables.OPERATIONS))
          && last.value().equals(LegalizeAction.PROMOTE.toString())
          && last.keys().equals(keys)) {
        calls.remove(calls.size() - 1);
        setter = Setter.PROMOTION;
      }
    }
    add(write, setter, keys, set.to().map(CppSpelling::constant).orElse("MVT()"));
  }

  private void addSetting(Guarded<Write> write, Effect.Assign<?, ?> set) {
    Setting<?, ?> setting = set.setting();
    if (setting == Settings.REGISTER_CLASS) {
      spelling
          .registerClass((String) set.value())
          .ifPresentOrElse(
              name -> add(write, Setter.REGISTER_CLASS, List.of(set.keys()), name),
              () -> omissions.refuseRegisterClass(write.value()));
    } else if (setting == Settings.COMBINE) {
      // LLVM offers a target all of its own nodes unasked, and has no cells for them.
      List<?> opcodes =
          set.keys().stream().filter(rules.tables().opcodesWithCells()::contains).toList();
      add(write, Setter.COMBINE, List.of(opcodes), "");
    } else if (setting == Settings.NARROWEST_ATOMIC) {
      String bits = Integer.toString(((EVT) set.value()).getSizeInBits());
      add(write, Setter.of("setMinCmpXchgSizeInBits"), List.of(), bits);
    } else if (setting == Settings.LIBCALL_NAME) {
      addLibcallNames(write, set.keysOf(Settings.LIBCALL_NAME), (Setting.Symbol) set.value());
    } else if (setting == Settings.CMP_LIBCALL_CC && !api.hasLibcallImpls()) {
      add(write, Setter.LIBCALL_TEST, List.of(set.keys()), CppSpelling.constant(set.value()));
    } else if (setting != Settings.BOOLEAN_CONTENTS && !Hooks.SETTINGS.contains(setting)) {
      omissions.add(write.value(), setting);
    }
  }

  private void addLibcallNames(Guarded<Write> write, List<RTLIB> routines, Setting.Symbol symbol) {
    List<RTLIB> known = routines.stream().filter(api::has).toList();
    if (symbol.name().isPresent()) {
      routines.stream()
          .filter(routine -> !api.has(routine))
          .findFirst()
          .ifPresent(
              routine -> omissions.warn(write.value().rule(), "has no RTLIB::" + routine.name()));
      add(write, Setter.LIBCALL_NAME, List.of(known), CppSpelling.string(symbol.name().get()));
    } else {
      add(write, Setter.LIBCALL_NAME, List.of(known), "nullptr");
    }
  }

  /** LLVM sets those of integers and floats with one call, so these come from the last values. */
  private void addBooleanContents() {
    Tables tables = rules.tables();
    addContents(
        "setBooleanContents",
        () ->
            Stream.of(Setting.Compared.SCALAR, Setting.Compared.FLOAT)
                .map(compared -> tables.getBooleanContents(compared).toString())
                .distinct()
                .collect(joining(", ")));
    addContents(
        "setBooleanVectorContents",
        () -> tables.getBooleanContents(Setting.Compared.VECTOR).toString());
  }

  private void addContents(String setter, Supplier<String> arguments) {
    for (Guarded<String> each : rules.ask(arguments).all()) {
      if (!each.value().equals(BooleanContent.UNDEFINED.toString())) {
        calls.add(
            new SetterCall(each.guard(), defLine(), Setter.of(setter), List.of(), each.value()));
      }
    }
  }

  /**
   * A spec may derive the type actions many times or never, and LLVM must do it just once. It is
   * done at the end, unless a register class comes after the spec's last request.
   */
  private void computeOnce() {
    Guard computed = Guard.NEVER;
    Guard classFollows = Guard.NEVER;
    Guard atTheEnd = rules.ask(rules.tables()::hasTypeActions).where(exist -> exist);
    for (int i = calls.size() - 1; i >= 0; i--) {
      SetterCall call = calls.get(i);
      if (call.setter().equals(Setter.REGISTER_CLASS)) {
        classFollows = classFollows.or(call.guard());
      } else if (call.setter().equals(Setter.REGISTER_PROPERTIES)) {
        Guard here = call.guard().without(computed).and(classFollows).and(atTheEnd);
        computed = computed.or(call.guard());
        atTheEnd = atTheEnd.without(here);
        calls.set(i, call.where(here));
      }
    }
    calls.add(
        new SetterCall(atTheEnd, defLine(), Setter.REGISTER_PROPERTIES, List.of(), registerInfo()));
    calls.removeIf(call -> call.guard().isNever());
  }

  private String registerInfo() {
    return spelling.ofSubtarget("getRegisterInfo()");
  }

  private Span defLine() {
    return rules.target().def().span();
  }

  private void add(
      Guarded<Write> write, Setter setter, List<? extends Collection<?>> keys, String value) {
    if (keys.stream().noneMatch(Collection::isEmpty)) {
      calls.add(new SetterCall(write.guard(), write.value().rule(), setter, setsOf(keys), value));
    }
  }

  private static List<Set<Object>> setsOf(List<? extends Collection<?>> keys) {
    return keys.stream().<Set<Object>>map(LinkedHashSet::new).toList();
  }
}
