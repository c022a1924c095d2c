/**
 * The rules, such as {@code setOperationAction}. Each turns its arguments into effects on the
 * tables, which its caller applies. They use {@code arguments} and the packages below it.
 */
@NullMarked
package dev.lowergen.eval.rules;

import org.jspecify.annotations.NullMarked;
