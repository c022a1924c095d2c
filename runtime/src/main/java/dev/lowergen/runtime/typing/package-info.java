/**
 * What a {@code Signature} demands of each operand and result. It touches only opcodes and types,
 * and is not exported.
 */
@NullMarked
package dev.lowergen.runtime.typing;

import org.jspecify.annotations.NullMarked;
