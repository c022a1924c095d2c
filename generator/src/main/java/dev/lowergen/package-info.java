/**
 * The generator as a library. {@link dev.lowergen.Lowergen} loads specs, generates Java and reads
 * LLVM IR, and {@link dev.lowergen.Prover} proves rules and handlers.
 *
 * <p>This package and {@code dev.lowergen.ir} are all of the generator's API. Its other packages
 * are public only for the command line and the Maven plugin, and may change at any time.
 */
@NullMarked
package dev.lowergen;

import org.jspecify.annotations.NullMarked;
