/**
 * LLVM's vocabulary of opcodes, types and actions, and the interface that generated tables
 * implement. Nothing here knows about graphs.
 */
@NullMarked
package dev.lowergen.runtime;

import org.jspecify.annotations.NullMarked;
