package dev.lowergen.model.setting;

import dev.lowergen.model.key.Domain;
import dev.lowergen.model.key.Key;
import dev.lowergen.model.key.LookUp;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** Gathers one description. {@link Setting}'s method of the same name says what each part is. */
final class SettingBuilder<K, V> {
  final Setting.Subject subject;
  final Domain<K> keys;
  final Domain<V> values;
  final List<LookUp> lookUps = new ArrayList<>();
  String name = "";
  String title = "";
  String rule = "";
  String exampleKey = "";
  Optional<String> hook = Optional.empty();
  Optional<String> function = Optional.empty();
  boolean isInEveryDump;

  private final List<Setting<?, ?>> finished;

  SettingBuilder(
      List<Setting<?, ?>> finished, Setting.Subject subject, Domain<K> keys, Domain<V> values) {
    this.finished = finished;
    this.subject = subject;
    this.keys = keys;
    this.values = values;
  }

  SettingBuilder<K, V> named(String name, String title) {
    this.name = name;
    this.title = title;
    return this;
  }

  SettingBuilder<K, V> rule(String usage) {
    rule = usage;
    return this;
  }

  SettingBuilder<K, V> function(String usage) {
    function = Optional.of(usage);
    return this;
  }

  SettingBuilder<K, V> example(String key) {
    exampleKey = key;
    return this;
  }

  SettingBuilder<K, V> hook(String method) {
    hook = Optional.of(method);
    return this;
  }

  SettingBuilder<K, V> inEveryDump() {
    isInEveryDump = true;
    return this;
  }

  SettingBuilder<K, V> lookUp(String method, Key<?>... parameters) {
    lookUps.add(LookUp.of(method, parameters));
    return this;
  }

  /** Ends the description, and adds it to the list. */
  Setting<K, V> answer(BiFunction<SettingLookUps, K, ?> answer) {
    Setting<K, V> setting = new Setting<>(this, answer);
    finished.add(setting);
    return setting;
  }
}
