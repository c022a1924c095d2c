package dev.lowergen.samples.riscv;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.machine.allocate.RegisterFile;
import dev.lowergen.runtime.rewrite.RuleSet;
import java.util.List;

/**
 * The registers of the standard ABI.
 *
 * @param hasFramePointer whether the function keeps {@link #FRAME_POINTER} for its frame
 */
record RiscVRegisters(RiscVSubtarget tables, boolean hasFramePointer) implements RegisterFile {
  static final String FRAME_POINTER = "s0";

  /** The spec leaves it out of its class, and uses it within sequences. */
  static final String SCRATCH = "t6";

  @Override
  public List<String> allocatable(EVT type) {
    List<String> all = RuleSet.of(tables).registersOf("GPR");
    return hasFramePointer
        ? all.stream().filter(name -> !name.equals(FRAME_POINTER)).toList()
        : all;
  }

  @Override
  public boolean isCalleeSaved(String register) {
    return register.startsWith("s") && !register.equals("sp");
  }

  @Override
  public String scratch(EVT type) {
    return SCRATCH;
  }

  /** Not t0, since the branch predictor takes a jump through t0 for a return. */
  @Override
  public String callee() {
    return "t1";
  }
}
