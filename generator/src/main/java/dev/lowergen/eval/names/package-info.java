/**
 * What a name means: one that the spec declares in some scope, or one of LLVM's. Of the evaluator,
 * it uses only {@code state}.
 */
@NullMarked
package dev.lowergen.eval.names;

import org.jspecify.annotations.NullMarked;
