/** Infers the types of a def's rewrite rules, once its tables are known. */
@NullMarked
package dev.lowergen.eval.infer;

import org.jspecify.annotations.NullMarked;
