/**
 * Finds mistakes in finished tables and in the writes behind them, with one class for each check.
 * It only reads the model, and takes what cells mean from the runtime's {@code cells}.
 */
@NullMarked
package dev.lowergen.check;

import org.jspecify.annotations.NullMarked;
