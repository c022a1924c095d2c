package dev.lowergen.runtime;

import dev.lowergen.runtime.util.Lists;
import java.util.List;
import java.util.Optional;

/**
 * What a library routine takes and gives, as its C declaration would say, before any value is split
 * into registers.
 *
 * @param parameters the arguments, in order
 * @param results the results. If a register is wider than the result in it, its other bits may be
 *     anything
 * @param resultTest for a routine that compares floats, the comparison of its result with 0 that
 *     gives the answer, such as {@code SETLT} for {@code __ltsf2}
 */
public record LibcallSignature(
    List<Parameter> parameters, List<EVT> results, Optional<CondCode> resultTest) {

  /** What fills the rest of a register that is wider than the argument in it. */
  public enum Extension {
    /** Anything. */
    NONE,
    /** Copies of the sign: LLVM's {@code signext}. */
    SIGN,
    /** Zeros: LLVM's {@code zeroext}. */
    ZERO
  }

  /**
   * One argument.
   *
   * @param type its type
   * @param extension what the routine relies on. A legalized graph has done this wherever the type
   *     is held in a wider one; for a legal type it is left to whoever assigns the registers
   */
  public record Parameter(EVT type, Extension extension) {}

  /** Copies the lists. */
  public LibcallSignature {
    parameters = List.copyOf(parameters);
    results = List.copyOf(results);
  }

  /** Returns the signature of a routine that relies on no extension, and is no comparison. */
  public static LibcallSignature of(List<EVT> parameters, List<EVT> results) {
    return new LibcallSignature(
        parameters.stream().map(type -> new Parameter(type, Extension.NONE)).toList(),
        results,
        Optional.empty());
  }

  /** Returns the types of the parameters. */
  public List<EVT> parameterTypes() {
    return Lists.map(parameters, Parameter::type);
  }
}
