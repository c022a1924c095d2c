/**
 * The built-in operators, functions and type queries. They give values, and may read the tables but
 * never write them. They use {@code arguments} and the packages below it.
 */
@NullMarked
package dev.lowergen.eval.builtins;

import org.jspecify.annotations.NullMarked;
