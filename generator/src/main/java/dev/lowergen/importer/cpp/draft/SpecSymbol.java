package dev.lowergen.importer.cpp.draft;

import dev.lowergen.importer.cpp.tokens.CppToken;
import org.jspecify.annotations.Nullable;

/** A variable, a field, a helper or a loop. Two are equal only if they are the same one. */
public final class SpecSymbol implements Dependency {
  public final String name;

  /** The helper that it is local to. */
  public final @Nullable SpecRoutine owner;

  /** The helper that it names. */
  private @Nullable SpecRoutine routine;

  /** The token that declares a variable or a helper. */
  private @Nullable CppToken declared;

  /** The type that the C++ gives a variable, or a helper's result. */
  private @Nullable DeclaredType type;

  /** Whether two readings of it may differ. */
  private boolean varies;

  public SpecSymbol(String name, @Nullable SpecRoutine owner) {
    this.name = name;
    this.owner = owner;
  }

  public @Nullable SpecRoutine routine() {
    return routine;
  }

  void setRoutine(@Nullable SpecRoutine routine) {
    this.routine = routine;
  }

  public @Nullable CppToken declared() {
    return declared;
  }

  public void setDeclared(@Nullable CppToken declared) {
    this.declared = declared;
  }

  public @Nullable DeclaredType type() {
    return type;
  }

  public void setType(@Nullable DeclaredType type) {
    this.type = type;
  }

  public boolean varies() {
    return varies;
  }

  public void setVaries(boolean varies) {
    this.varies = varies;
  }
}
