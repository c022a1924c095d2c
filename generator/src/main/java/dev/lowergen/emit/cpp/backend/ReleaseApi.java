package dev.lowergen.emit.cpp.backend;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.runtime.Release;
import java.util.List;
import java.util.Map;

/**
 * What differs in {@code TargetLowering} from one release to the next.
 *
 * @param major LLVM's version
 */
public record ReleaseApi(int major) {
  private static final int OLDEST = 19;

  /** An opcode that came with each later release, newest first. */
  private static final List<Map.Entry<ISD, Integer>> LANDMARKS =
      List.of(
          Map.entry(ISD.FMULADD, 22), Map.entry(ISD.POISON, 21), Map.entry(ISD.FMINIMUMNUM, 20));

  /** A base file need not say which release it is, so its opcodes tell. */
  public static ReleaseApi of(Release release) {
    return new ReleaseApi(
        LANDMARKS.stream()
            .filter(landmark -> release.opcodes().contains(landmark.getKey()))
            .findFirst()
            .map(Map.Entry::getValue)
            .orElse(OLDEST));
  }

  /**
   * Whether a call is given one of a fixed list of routines. Before that it took any symbol, and
   * the test of a comparison's result was the target's to set.
   */
  public boolean hasLibcallImpls() {
    return major >= 21;
  }

  /** Whether {@code shouldSignExtendTypeInLibCall} takes a type of the IR, and not an EVT. */
  public boolean extendsIrTypes() {
    return major >= 20;
  }

  public boolean has(RTLIB call) {
    return major >= 21 || !call.name().matches("(ATAN2|MODF|SINCOSPI|FMINIMUM|FMAXIMUM)_.*");
  }
}
