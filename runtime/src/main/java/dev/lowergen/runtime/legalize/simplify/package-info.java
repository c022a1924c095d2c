/**
 * Folds constants and removes needless nodes. It touches {@code context} and the interpreter, and
 * no rule.
 */
@NullMarked
package dev.lowergen.runtime.legalize.simplify;

import org.jspecify.annotations.NullMarked;
