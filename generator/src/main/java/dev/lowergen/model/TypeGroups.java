package dev.lowergen.model;

import dev.lowergen.runtime.MVT;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** LLVM's named ranges of types. */
public final class TypeGroups {
  /** By the name of the function that gives each, such as {@code MVT::integer_valuetypes}. */
  public static final Map<String, List<MVT>> ALL = all();

  private TypeGroups() {}

  private static Map<String, List<MVT>> all() {
    Map<String, List<MVT>> groups = new LinkedHashMap<>();
    BiConsumer<String, Predicate<MVT>> add =
        (name, member) ->
            groups.put("MVT::" + name + "_valuetypes", MVT.all().stream().filter(member).toList());
    add.accept("all", type -> true);
    add.accept("integer", MVT::isScalarInteger);
    add.accept("fp", type -> type.isFloatingPoint() && !type.isVector());
    add.accept("vector", MVT::isVector);
    add.accept("fixedlen_vector", MVT::isFixedLengthVector);
    add.accept("scalable_vector", MVT::isScalableVector);
    add.accept("integer_fixedlen_vector", type -> type.isInteger() && type.isFixedLengthVector());
    add.accept("fp_fixedlen_vector", type -> type.isFloatingPoint() && type.isFixedLengthVector());
    add.accept("integer_scalable_vector", type -> type.isInteger() && type.isScalableVector());
    add.accept("fp_scalable_vector", type -> type.isFloatingPoint() && type.isScalableVector());
    return Collections.unmodifiableMap(groups);
  }
}
