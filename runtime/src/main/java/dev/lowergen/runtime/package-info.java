/**
 * LLVM's opcodes, types and actions, and the interface that generated tables implement. It touches
 * only {@code bits}, and knows nothing about graphs.
 */
@NullMarked
package dev.lowergen.runtime;

import org.jspecify.annotations.NullMarked;
