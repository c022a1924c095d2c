/**
 * Runs statements and evaluates expressions. It calls {@code rules} and {@code builtins}, and knows
 * nothing of classes, defs or fields.
 */
@NullMarked
package dev.lowergen.eval.run;

import org.jspecify.annotations.NullMarked;
