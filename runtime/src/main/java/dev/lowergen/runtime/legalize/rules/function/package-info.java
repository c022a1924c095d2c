/** The rules for what a function has beyond its operations: edges, calls, its frame and copies. */
@NullMarked
package dev.lowergen.runtime.legalize.rules.function;

import org.jspecify.annotations.NullMarked;
