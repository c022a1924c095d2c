/**
 * Sorts a spec into classes and defs, and finds each def's ancestors and the values of its fields.
 * It uses {@code run} for arguments and values, and runs no rule.
 */
@NullMarked
package dev.lowergen.eval.classes;

import org.jspecify.annotations.NullMarked;
