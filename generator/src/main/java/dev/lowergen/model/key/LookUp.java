package dev.lowergen.model.key;

import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TargetLoweringBase;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A method of {@link TargetLoweringBase} that answers from a table. It is found by its name, so
 * that one description serves both to call the method and to write code that overrides it.
 */
public final class LookUp {
  private final String name;
  private final List<Key<?>> parameters;

  /** The narrowest first. Most runs call no look-up this way, so they are found on demand. */
  private volatile @Nullable List<Method> overloads;

  public LookUp(String name, List<? extends Key<?>> parameters) {
    this.name = name;
    this.parameters = List.copyOf(parameters);
  }

  public static LookUp of(String name, Key<?>... parameters) {
    return new LookUp(name, List.of(parameters));
  }

  public String name() {
    return name;
  }

  public List<Key<?>> parameters() {
    return parameters;
  }

  /**
   * The overload that a generated class implements, with the Java types of the parameters and the
   * result. Where there is a choice, it is the one for {@link ISD} and {@link MVT}.
   */
  public Method method() {
    return overloads().get(0);
  }

  /** The overload that takes the most: any {@link Opcode} and {@link EVT}, if there is one. */
  public Method widestMethod() {
    return overloads().get(overloads().size() - 1);
  }

  private List<Method> overloads() {
    List<Method> found = overloads;
    if (found == null) {
      found =
          Stream.of(TargetLoweringBase.class.getMethods())
              .filter(m -> m.getName().equals(name) && m.getParameterCount() == parameters.size())
              .sorted(Comparator.comparingLong(LookUp::width))
              .toList();
      if (found.isEmpty()) {
        throw new AssertionError("TargetLoweringBase has no " + this);
      }
      overloads = found;
    }
    return found;
  }

  private static long width(Method method) {
    return Stream.of(method.getParameterTypes()).filter(Class::isInterface).count();
  }

  /** The arguments of every cell of a def, with the last parameter changing fastest. */
  public List<List<Object>> questions(TargetLoweringBase tables) {
    Class<?>[] types = widestMethod().getParameterTypes();
    List<List<?>> values = new ArrayList<>();
    for (Key<?> key : parameters) {
      Class<?> type = types[values.size()];
      values.add(
          key.domain().values(tables).stream()
              .filter(value -> type.isPrimitive() || type.isInstance(value))
              .toList());
    }
    return Key.combinations(values);
  }

  /**
   * Calls the method.
   *
   * @throws IllegalStateException if the answer needs a legal integer type, and there is none
   */
  public Object ask(TargetLoweringBase tables, List<?> arguments) {
    try {
      return widestMethod().invoke(tables, arguments.toArray());
    } catch (ReflectiveOperationException e) {
      if (e.getCause() instanceof RuntimeException thrown) {
        throw thrown;
      }
      throw new LinkageError("cannot call " + this, e);
    }
  }

  /** Such as {@code getTruncStoreAction(value, memory)}. */
  @Override
  public String toString() {
    return parameters.stream().map(Key::name).collect(joining(", ", name + "(", ")"));
  }
}
