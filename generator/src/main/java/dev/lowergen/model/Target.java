package dev.lowergen.model;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.feature.Feature;
import dev.lowergen.model.key.DeclaredOpcode;
import dev.lowergen.model.rewrite.Rewrites;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.Opcode;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What one {@code def}, or one file of bare rules, comes to.
 *
 * @param family the class whose stubs serve it; the def itself if it has none
 * @param builtIn the built-in base that is nearest to its own; its class extends those defaults
 * @param features those of its fields that can be left open
 * @param opcodes its own opcodes, and where each is declared
 * @param writes all that made the tables, in order, LLVM's defaults first
 * @param reads what rules asked of the tables on the way, in order
 */
public record Target(
    Named def,
    Named family,
    Base builtIn,
    List<Field> fields,
    List<Feature> features,
    Map<DeclaredOpcode, Span> opcodes,
    List<Handler> handlers,
    Tables tables,
    Rewrites rewrites,
    List<Write> writes,
    List<Read> reads) {

  /** A name and its declaration. */
  public record Named(String name, Span span) {}

  /**
   * A settled field.
   *
   * @param inFamily whether the family or one of its ancestors declares it
   * @param isGiven whether the spec is written for values that none of its defs has: this one comes
   *     from outside, or the field has no default and there is only one def
   */
  public record Field(
      Named declared, FieldType type, Value value, boolean inFamily, boolean isGiven) {}

  /** One stub for several opcodes. */
  public record Handler(Named declared, List<Opcode> opcodes) {}

  /** The names of the features that are on. */
  public Set<String> combination() {
    Set<String> on = new LinkedHashSet<>();
    features.forEach(feature -> on.add(feature.name()));
    fields.stream()
        .filter(field -> !field.value().equals(Value.of(true)))
        .forEach(field -> on.remove(field.declared().name()));
    return on;
  }

  public String name() {
    return def.name();
  }
}
