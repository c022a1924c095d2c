package dev.lowergen.runtime.dag;

import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LibcallSignature.Extension;
import dev.lowergen.runtime.typing.TypeLists;
import dev.lowergen.runtime.util.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * What a function takes and gives. Once it is legalized, this also says where each value travels.
 *
 * @param parameters in order. Those of a call include its variadic arguments
 * @param results any number of them
 * @param variadicFrom if the function is variadic, how many of the parameters it declares
 */
public record FunctionType(
    List<Parameter> parameters, List<Parameter> results, OptionalInt variadicFrom) {
  /**
   * An argument or a result.
   *
   * @param type its type
   * @param extension what fills the rest of a register that is wider
   * @param pieces where its legal parts are, from the low end; none before it is legalized
   * @param isByReference whether it lies in the caller's memory, and its one piece is the address
   */
  public record Parameter(
      EVT type, Extension extension, List<Piece> pieces, boolean isByReference) {
    /** Copies the pieces. */
    public Parameter {
      pieces = List.copyOf(pieces);
      if (isByReference && (pieces.size() != 1 || !pieces.get(0).type.isScalarInteger())) {
        throw new IllegalArgumentException(
            "a value that is passed by reference has one piece, its address");
      }
    }

    /** Makes one that has no place yet. */
    public Parameter(EVT type, Extension extension) {
      this(type, extension, List.of(), false);
    }

    /** Returns the types of the values that stand for it among a node's operands or results. */
    public List<EVT> partTypes() {
      return pieces.isEmpty() ? TypeLists.of(type) : Lists.map(pieces, Piece::type);
    }

    @Override
    public String toString() {
      String prefix =
          switch (extension) {
            case NONE -> "";
            case SIGN -> "signext ";
            case ZERO -> "zeroext ";
          };
      return prefix
          + type
          + (pieces.isEmpty()
              ? ""
              : pieces.stream()
                  .map(Piece::toString)
                  .collect(joining(", ", isByReference ? " at (" : " in (", ")")));
    }
  }

  /**
   * Where one legal part of a value travels.
   *
   * @param type that of the part
   * @param register its name; empty if the part is on the stack
   * @param offset on the stack, how many bytes it lies above the stack pointer at the call
   */
  public record Piece(EVT type, Optional<String> register, int offset) {
    @Override
    public String toString() {
      return type + " " + register.map(NodeText::symbol).orElse("+" + offset);
    }
  }

  /** Copies the lists. */
  public FunctionType {
    parameters = List.copyOf(parameters);
    results = List.copyOf(results);
  }

  /** Returns the type of a function that is not variadic, and that relies on no extension. */
  public static FunctionType of(List<? extends EVT> parameters, List<? extends EVT> results) {
    return new FunctionType(plain(parameters), plain(results), OptionalInt.empty());
  }

  /** Returns the same type, with any number of further arguments. */
  public FunctionType variadic() {
    return new FunctionType(parameters, results, OptionalInt.of(declared().size()));
  }

  /** Returns the type of a call of this variadic function, with more arguments of these types. */
  public FunctionType withArguments(List<? extends EVT> more) {
    return new FunctionType(
        Stream.concat(parameters.stream(), plain(more).stream()).toList(), results, variadicFrom);
  }

  /** Returns the parameters before the variadic ones. */
  public List<Parameter> declared() {
    return parameters.subList(0, variadicFrom.orElse(parameters.size()));
  }

  /** Returns whether every value has its place. */
  public boolean isPlaced() {
    return !Lists.any(parameters, p -> p.pieces.isEmpty())
        && !Lists.any(results, p -> p.pieces.isEmpty());
  }

  /** Returns whether it has values, and these have their places. */
  public boolean isLegalized() {
    return isPlaced() && parameters.size() + results.size() > 0;
  }

  /**
   * Returns what a caller passes: the parameters, and then the results that it gives an address
   * for. An {@code Argument}'s index is a place in this list, and a call's operands are in its
   * order.
   */
  public List<Parameter> inputs() {
    return !Lists.any(results, Parameter::isByReference)
        ? parameters
        : Stream.concat(parameters.stream(), results.stream().filter(Parameter::isByReference))
            .toList();
  }

  /** Returns the results that a return has as its operands, and a call as its values. */
  public List<Parameter> outputs() {
    return Lists.filter(results, result -> !result.isByReference);
  }

  /** Returns the types of the parts of some values, in order. */
  public static List<EVT> partTypes(List<Parameter> values) {
    return Lists.flatMap(values, Parameter::partTypes);
  }

  /** Returns how many bytes of the stack the arguments reach over. */
  public int stackBytes() {
    return inputs().stream()
        .flatMap(input -> input.pieces.stream())
        .filter(piece -> piece.register.isEmpty())
        .mapToInt(piece -> piece.offset + piece.type.getStoreSize())
        .max()
        .orElse(0);
  }

  /** Returns the type as a function's text has it, such as {@code (signext i8, ...) -> (i32)}. */
  @Override
  public String toString() {
    List<String> words = new ArrayList<>(parameters.stream().map(Parameter::toString).toList());
    variadicFrom.ifPresent(place -> words.add(place, "..."));
    return "("
        + String.join(", ", words)
        + ") -> "
        + results.stream().map(Parameter::toString).collect(joining(", ", "(", ")"));
  }

  private static List<Parameter> plain(List<? extends EVT> types) {
    return Lists.map(types, type -> new Parameter(type, Extension.NONE));
  }
}
