/** Calls library routines. It touches no other family of rules. */
@NullMarked
package dev.lowergen.runtime.legalize.rules.calls;

import org.jspecify.annotations.NullMarked;
