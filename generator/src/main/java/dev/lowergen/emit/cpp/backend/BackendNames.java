package dev.lowergen.emit.cpp.backend;

import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a backend calls the things that the C++ refers to. One that is left out follows from the
 * name of the def's family.
 *
 * @param loweringClass the subclass of {@code TargetLowering}
 * @param namespace that of the register classes
 * @param subtarget what stands before a method of the subtarget, such as {@code Subtarget->}
 */
public record BackendNames(
    Optional<String> loweringClass, Optional<String> namespace, Optional<String> subtarget) {
  public static final BackendNames USUAL =
      new BackendNames(Optional.empty(), Optional.empty(), Optional.empty());

  private static final String NAME = "[A-Za-z_]\\w*";
  private static final String QUALIFIED_NAME = NAME + "(::" + NAME + "){0,9}";
  private static final String ACCESS = "(" + NAME + "(\\(\\))?(\\.|->)){1,9}";

  /** Why these are not all C++, if they are not. */
  public Optional<String> objection() {
    return Stream.of(loweringClass, namespace)
        .flatMap(Optional::stream)
        .filter(name -> !name.matches(QUALIFIED_NAME))
        .map(name -> "'" + name + "' is not a name in C++")
        .findFirst()
        .or(
            () ->
                subtarget
                    .filter(access -> !access.matches(ACCESS))
                    .map(
                        access ->
                            "'"
                                + access
                                + "' cannot stand before a method, as 'Subtarget.' or 'getSubtarget()->' can"));
  }
}
