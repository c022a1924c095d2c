package dev.lowergen.eval.infer;

import static java.util.Objects.requireNonNull;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.runtime.EVT;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A type that is being inferred. Those that must be equal are joined, and then share all they know.
 */
final class TypeVariable {
  /**
   * The types that the target gives to a place, such as a shift's amount.
   *
   * @param basis what they depend on
   */
  record Usual(List<TypeVariable> basis, Supplier<List<EVT>> types) {}

  private TypeVariable leader = this;

  @Nullable EVT type;
  @Nullable Usual usual;

  /** Whether the rule holds for each type that fits here, and not for just one. */
  boolean isMatched;

  /** Types to try beside the legal ones. */
  final Set<EVT> extras = new LinkedHashSet<>();

  /** The value whose type this is. */
  final Span span;

  TypeVariable(Span span) {
    this.span = span;
  }

  TypeVariable leader() {
    TypeVariable found = this;
    while (found.leader != found) {
      found = found.leader;
    }
    leader = found;
    return found;
  }

  boolean isKnown() {
    return leader().type != null;
  }

  EVT get() {
    return requireNonNull(leader().type);
  }

  /** Names the types to try first, unless some are named already or the rule's source decides. */
  void prefer(List<TypeVariable> basis, Supplier<List<EVT>> types) {
    if (leader().usual == null && !leader().isMatched) {
      leader().usual = new Usual(basis, types);
    }
  }

  /** Makes the two one, unless they have different types already. */
  boolean join(TypeVariable other) {
    TypeVariable kept = leader();
    TypeVariable lost = other.leader();
    if (kept.type != null && lost.type != null && !kept.type.equals(lost.type)) {
      return false;
    }
    kept.type = kept.type != null ? kept.type : lost.type;
    if (kept.isMatched == lost.isMatched ? kept.usual == null : lost.isMatched) {
      kept.usual = lost.usual;
    }
    kept.isMatched |= lost.isMatched;
    kept.extras.addAll(lost.extras);
    lost.leader = kept;
    return true;
  }
}
