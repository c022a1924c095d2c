/** Decides one claim: asks the solver, and replays what it finds in the interpreter. */
@NullMarked
package dev.lowergen.prove.decide;

import org.jspecify.annotations.NullMarked;
