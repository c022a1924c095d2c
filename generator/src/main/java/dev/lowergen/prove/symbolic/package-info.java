/** Runs a graph on terms in place of numbers, with the interpreter's own meanings. */
@NullMarked
package dev.lowergen.prove.symbolic;

import org.jspecify.annotations.NullMarked;
