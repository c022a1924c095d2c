package dev.lowergen.importer.cpp;

import dev.lowergen.importer.cpp.Need.Symbol;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A constructor, helper or lambda, as translated for arguments of certain sorts. */
final class Routine {
  record Parameter(String type, Symbol symbol) {}

  final Symbol symbol;
  final List<String> comments;
  final List<Parameter> parameters = new ArrayList<>();
  final List<Step> body = new ArrayList<>();

  /** For a lambda with no declared type, {@code AUTO} until its first {@code return}. */
  Sort result;

  /** For a constructor, the call of its base's. */
  Step.@Nullable Run parent;

  Routine(String name, Sort result, List<String> comments) {
    this.symbol = new Symbol(name, null);
    this.result = result;
    this.comments = comments;
    symbol.routine = this;
  }
}
