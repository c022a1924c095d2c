/**
 * Runs a spec's syntax tree, once for each def, and gives the model. It touches no file but its own
 * prelude. Start at {@link dev.lowergen.eval.Evaluator}.
 *
 * <p>Each package below uses only those before it: {@code state}, {@code names}, {@code arguments},
 * {@code builtins}, {@code rules}, {@code drafts}, {@code infer}, {@code run}, {@code classes},
 * {@code release}. None of them uses this one.
 */
@NullMarked
package dev.lowergen.eval;

import org.jspecify.annotations.NullMarked;
