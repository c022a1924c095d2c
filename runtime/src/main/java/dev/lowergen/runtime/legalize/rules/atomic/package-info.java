/** The rules for atomic accesses that a machine lacks. */
@NullMarked
package dev.lowergen.runtime.legalize.rules.atomic;

import org.jspecify.annotations.NullMarked;
