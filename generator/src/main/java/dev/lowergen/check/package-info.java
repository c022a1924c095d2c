/**
 * Finds mistakes in finished tables and in the writes behind them, with one class for each check.
 * {@link dev.lowergen.check.Checker} lists them. They only read the model, with the help of {@code
 * history} and {@code cells} below, neither of which uses the other or this package.
 */
@NullMarked
package dev.lowergen.check;

import org.jspecify.annotations.NullMarked;
