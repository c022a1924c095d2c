/**
 * What the evaluation of a def has come to so far: its tables, its messages, and how much of each
 * limit it has used. It uses no other package of the evaluator.
 */
@NullMarked
package dev.lowergen.eval.state;

import org.jspecify.annotations.NullMarked;
