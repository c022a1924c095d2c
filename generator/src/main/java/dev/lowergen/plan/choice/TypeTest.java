package dev.lowergen.plan.choice;

import dev.lowergen.runtime.EVT;

/** A group of types that often has a default of its own, since LLVM's rules loop over it. */
public enum TypeTest {
  VECTOR("isVector", "Vectors"),
  FIXED_VECTOR("isFixedLengthVector", "FixedVectors"),
  SCALABLE_VECTOR("isScalableVector", "ScalableVectors");

  private final String method;
  private final String plural;

  TypeTest(String method, String plural) {
    this.method = method;
    this.plural = plural;
  }

  /** The method that tests it, which has this name in LLVM and in the runtime. */
  public String method() {
    return method;
  }

  /** The group, as part of a name. */
  public String plural() {
    return plural;
  }

  public boolean holdsFor(EVT type) {
    return switch (this) {
      case VECTOR -> type.isVector();
      case FIXED_VECTOR -> type.isFixedLengthVector();
      case SCALABLE_VECTOR -> type.isScalableVector();
    };
  }
}
