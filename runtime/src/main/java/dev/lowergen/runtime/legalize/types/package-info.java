/**
 * The rules for nodes with an illegal type. It touches {@code context} and all of {@code rules},
 * and never {@code engine}.
 */
@NullMarked
package dev.lowergen.runtime.legalize.types;

import org.jspecify.annotations.NullMarked;
