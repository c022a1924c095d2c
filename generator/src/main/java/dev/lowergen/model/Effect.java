package dev.lowergen.model;

import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import java.util.List;
import java.util.Optional;

/** What one run of one rule does to the tables. A later effect overwrites an earlier one. */
public sealed interface Effect {
  /** Gives one action to the cells where some rows meet some types. */
  record Actions(List<Row> rows, List<MVT> types, LegalizeAction action) implements Effect {}

  /** Names where some operations go if they are Promote; empty for {@code none}. */
  record Destination(List<Opcode> opcodes, List<MVT> types, Optional<MVT> to) implements Effect {}

  /** Makes types legal. */
  record RegisterClass(List<MVT> types, String name) implements Effect {}

  /** Derives the type actions from the register classes so far. */
  record ComputeRegisterProperties() implements Effect {}

  /** Asks to see nodes with these opcodes. */
  record Combine(List<Opcode> opcodes) implements Effect {}

  /** Gives some keys of a setting one value. */
  record Assign<K, V>(Setting<K, V> setting, List<K> keys, V value) implements Effect {}
}
