package dev.lowergen.runtime.verify.cases;

import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.MemOperand;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The address spaces and flags that a recipe picks from for its access. */
record AccessPlaces(List<MemOperand> options) {
  private static final int USUAL_SPACES = 8;

  /** Each flag in address space 0. Nothing that is written is invariant. */
  static AccessPlaces inSpaceZero(boolean onlyRead) {
    MemOperand plain = MemOperand.aligned(1);
    Stream<MemOperand> flagged =
        Stream.of(MemOperand.Flag.values())
            .filter(flag -> onlyRead || flag != MemOperand.Flag.INVARIANT)
            .map(plain::with);
    return new AccessPlaces(Stream.concat(Stream.of(plain), flagged).toList());
  }

  /** Those, and the other low address spaces. */
  static AccessPlaces usual(boolean onlyRead) {
    return new AccessPlaces(
        Stream.concat(
                inSpaceZero(onlyRead).options.stream(), inEach(IntStream.range(1, USUAL_SPACES)))
            .toList());
  }

  /** The spec's own address spaces, and some that other machines give a meaning. */
  static AccessPlaces unusual(TargetLoweringBase tables) {
    IntStream own = tables.getAddressSpaces().stream().mapToInt(space -> space);
    IntStream others = IntStream.concat(IntStream.range(USUAL_SPACES, 16), IntStream.of(256, 257));
    return new AccessPlaces(inEach(IntStream.concat(own, others).distinct()).toList());
  }

  private static Stream<MemOperand> inEach(IntStream spaces) {
    return spaces
        .mapToObj(MemOperand.aligned(1)::inAddressSpace)
        .flatMap(place -> Stream.of(place, place.with(MemOperand.Flag.VOLATILE)));
  }

  MemOperand pick(CaseDraft draft, int alignment) {
    MemOperand place = draft.pick(options);
    draft.describe(", align " + alignment + ", addrspace " + place.addressSpace());
    place.flags().forEach(flag -> draft.describe(", " + flag));
    return new MemOperand(alignment, place.addressSpace(), 0, place.flags());
  }
}
