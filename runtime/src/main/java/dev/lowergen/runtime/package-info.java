/**
 * The vocabulary that everything else uses: {@linkplain dev.lowergen.runtime.ISD opcodes},
 * {@linkplain dev.lowergen.runtime.EVT value types}, actions, and {@link
 * dev.lowergen.runtime.TargetLoweringBase}, the interface of a target's generated tables. The names
 * are LLVM's. This package knows nothing about graphs.
 *
 * <p>A <i>spec</i> is a {@code .ltd} file, and each {@code def} in it describes one target. A
 * <i>cell</i> is one entry of a table, such as the action for {@code ADD} on i64.
 */
@NullMarked
package dev.lowergen.runtime;

import org.jspecify.annotations.NullMarked;
