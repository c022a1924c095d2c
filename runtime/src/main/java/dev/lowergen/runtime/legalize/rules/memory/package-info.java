/**
 * Loads, stores, and the ways through the stack and the constant pool. It touches no other family
 * of rules.
 */
@NullMarked
package dev.lowergen.runtime.legalize.rules.memory;

import org.jspecify.annotations.NullMarked;
