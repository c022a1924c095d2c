/** Which nodes can reach a cell, and whether a def's rules take them all. */
@NullMarked
package dev.lowergen.model.coverage;

import org.jspecify.annotations.NullMarked;
