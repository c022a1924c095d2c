/**
 * Replays a def's writes, to tell the checks which line wrote each cell and which overwrote which.
 * It reads only the model.
 */
@NullMarked
package dev.lowergen.check.history;

import org.jspecify.annotations.NullMarked;
