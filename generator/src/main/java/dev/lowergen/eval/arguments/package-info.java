/**
 * How a built-in rule, function or operator is defined, and how it gets its arguments. It uses
 * {@code names} and {@code state}, and evaluates expressions only through a {@link
 * dev.lowergen.eval.arguments.ValueSource}.
 */
@NullMarked
package dev.lowergen.eval.arguments;

import org.jspecify.annotations.NullMarked;
