/**
 * Finds mistakes in finished tables and in the writes behind them. {@link
 * dev.lowergen.check.Checker} lists the checks, and runs them on each def and on chosen
 * combinations of features.
 *
 * <p>Each check is a class in {@code promotions}, {@code cells}, {@code lines} or {@code rewrites}.
 * They only read the model, with the help of {@code history} and {@code combinations}.
 */
@NullMarked
package dev.lowergen.check;

import org.jspecify.annotations.NullMarked;
