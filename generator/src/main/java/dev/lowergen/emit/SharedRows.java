package dev.lowergen.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javax.lang.model.element.Modifier;

/**
 * Gives each distinct row of one table a method, named after the first key that has it. A row with
 * one answer throughout needs none.
 *
 * @param <V> what a row holds for each type
 */
final class SharedRows<V> {
  private final Members members;
  private final TypeName returns;
  private final List<ParameterSpec> parameters;
  private final Function<V, CodeBlock> code;
  private final Map<List<V>, String> names = new HashMap<>();
  private final Map<List<V>, CodeBlock> calls = new HashMap<>();

  /** A row's method switches on the first of these parameters. */
  SharedRows(
      Members members,
      TypeName returns,
      List<ParameterSpec> parameters,
      Function<V, CodeBlock> code) {
    this.members = members;
    this.returns = returns;
    this.parameters = parameters;
    this.code = code;
  }

  /** Offers a name for a row, which keeps the first that it is offered. */
  List<V> name(List<V> row, String name) {
    names.putIfAbsent(row, name);
    return row;
  }

  /** An expression for the row's answer. */
  CodeBlock lookUp(List<V> row) {
    CodeBlock call = calls.get(row);
    if (call == null) {
      call =
          Collections.frequency(row, row.get(0)) == row.size()
              ? code.apply(row.get(0))
              : members.helper(
                  returns,
                  requireNonNull(names.get(row)),
                  parameters,
                  () -> body(row),
                  Modifier.STATIC);
      calls.put(row, call);
    }
    return call;
  }

  private CodeBlock body(List<V> row) {
    return Switches.overTypes(parameters.get(0).name(), row, code);
  }

  /**
   * A switch from keys to their rows. The first key's row is the default, and is named {@code
   * usual}: LLVM's enums start with a constant that no target sets, such as {@code DELETED_NODE}.
   */
  <K> CodeBlock dispatch(
      String subject,
      List<K> keys,
      Function<K, List<V>> row,
      Function<K, String> name,
      String usual) {
    List<V> first = name(row.apply(keys.get(0)), usual);
    Map<K, List<V>> others = Switches.exceptions(keys, row, key -> first);
    others.forEach((key, cells) -> name(cells, name.apply(key)));
    return Switches.over(subject, others, this::lookUp, lookUp(first));
  }
}
