/**
 * Runs a spec's syntax tree, once for each def, and gives the model. It touches no file but its own
 * prelude.
 */
@NullMarked
package dev.lowergen.eval;

import org.jspecify.annotations.NullMarked;
