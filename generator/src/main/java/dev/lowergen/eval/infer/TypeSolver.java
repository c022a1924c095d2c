package dev.lowergen.eval.infer;

import static java.util.Objects.requireNonNull;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.eval.state.Abandoned;
import dev.lowergen.eval.state.Evaluation;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the choices of types that meet all of one rule's demands, by trying them in turn. */
final class TypeSolver {
  private record Demand(
      List<TypeVariable> on, BooleanSupplier holds, Span span, Supplier<String> complaint) {}

  private final Evaluation evaluation;
  private final RewriteRule.Origin origin;
  private final List<EVT> legalTypes;
  private final List<TypeVariable> unknowns = new ArrayList<>();
  private final List<Demand> demands = new ArrayList<>();

  /** The demand that stopped the choice that got furthest. */
  private @Nullable Diagnostic obstacle;

  private int obstacleDepth = -1;

  TypeSolver(Evaluation evaluation, RewriteRule.Origin origin, List<EVT> legalTypes) {
    this.evaluation = evaluation;
    this.origin = origin;
    this.legalTypes = legalTypes;
  }

  TypeVariable unknown(Span span) {
    TypeVariable unknown = new TypeVariable(span);
    unknowns.add(unknown);
    evaluation.require(Limit.RULE_VALUES, unknowns.size(), origin.span());
    return unknown;
  }

  TypeVariable known(Span span, EVT type) {
    TypeVariable known = unknown(span);
    known.type = type;
    return known;
  }

  /**
   * The rule is to hold for every choice of the types so far, among the legal ones and some more.
   */
  void matchAllSoFar(List<EVT> more) {
    for (TypeVariable unknown : unknowns) {
      unknown.leader().isMatched = true;
      unknown.leader().extras.addAll(more);
    }
  }

  /** Gives a value the type of its place. */
  void equate(TypeVariable place, TypeVariable value, Span span) {
    if (!place.join(value)) {
      throw mistake(
          span,
          "this is %s, where %s is needed".formatted(describe(value.get()), describe(place.get())));
    }
  }

  private static String describe(EVT type) {
    return type == MVT.Other ? "a block" : type.toString();
  }

  /** The complaint is asked for while the types that fail are in place. */
  void demand(List<TypeVariable> on, BooleanSupplier holds, Span span, Supplier<String> complaint) {
    demands.add(new Demand(on, holds, span, complaint));
  }

  Abandoned mistake(Span span, String message) {
    return mistake(Code.ILL_TYPED, span, message);
  }

  Abandoned mistake(Code code, Span span, String message) {
    return evaluation.mistake(origin.message(code, span, message));
  }

  /** Makes something of each choice, while the unknowns hold it. There is at least one. */
  <T> List<T> solve(Supplier<T> maker) {
    List<T> made = new ArrayList<>();
    if (!search(0, () -> made.add(maker.get()))) {
      throw obstacle != null
          ? evaluation.mistake(obstacle)
          : mistake(origin.span(), "the target has no legal type for this rule");
    }
    return made;
  }

  private boolean search(int depth, Runnable found) {
    evaluation.spend(1 + (unknowns.size() + demands.size()) / 4, origin.span());
    if (!meetsDemands(depth)) {
      return false;
    }
    TypeVariable next =
        unknowns.stream()
            .map(TypeVariable::leader)
            .filter(one -> !one.isKnown())
            .min(Comparator.comparingInt(TypeSolver::turn))
            .orElse(null);
    if (next == null) {
      found.run();
      return true;
    }
    List<EVT> usual = isReady(next) ? usualTypes(next) : List.of();
    if (tryEach(next, usual, next.isMatched, depth, found) > 0) {
      return true;
    }
    List<EVT> others =
        Stream.concat(legalTypes.stream(), next.extras.stream())
            .distinct()
            .filter(type -> !usual.contains(type))
            .toList();
    int fitting = tryEach(next, others, usual.isEmpty(), depth, found);
    if (fitting > 1 && !next.isMatched) {
      throw mistake(next.span, "more than one type fits here; say which, as in (i32 ...)");
    }
    return fitting > 0;
  }

  private List<EVT> usualTypes(TypeVariable unknown) {
    try {
      return requireNonNull(unknown.usual).types().get();
    } catch (IllegalStateException noLegalInteger) {
      throw mistake(unknown.span, "this needs a legal integer type; add one with addRegisterClass");
    }
  }

  /** Gives how many of the types led to a choice. */
  private int tryEach(
      TypeVariable unknown, List<EVT> types, boolean goesOn, int depth, Runnable found) {
    int fitting = 0;
    for (int i = 0; i < types.size() && (goesOn || fitting == 0); i++) {
      unknown.type = types.get(i);
      fitting += search(depth + 1, found) ? 1 : 0;
    }
    unknown.type = null;
    return fitting;
  }

  /**
   * The order in which types are chosen, lowest first: those of the source before those of the
   * results, and one with a usual type only when what that depends on is known.
   */
  private static int turn(TypeVariable unknown) {
    if (unknown.isMatched) {
      return unknown.usual == null ? 0 : isReady(unknown) ? 1 : 2;
    }
    return isReady(unknown) ? 3 : unknown.usual == null ? 4 : 5;
  }

  private static boolean isReady(TypeVariable unknown) {
    return unknown.usual != null && unknown.usual.basis().stream().allMatch(TypeVariable::isKnown);
  }

  private boolean meetsDemands(int depth) {
    for (Demand demand : demands) {
      if (demand.on().stream().allMatch(TypeVariable::isKnown) && !demand.holds().getAsBoolean()) {
        if (depth > obstacleDepth) {
          obstacleDepth = depth;
          obstacle = origin.message(Code.ILL_TYPED, demand.span(), demand.complaint().get());
        }
        return false;
      }
    }
    return true;
  }
}
