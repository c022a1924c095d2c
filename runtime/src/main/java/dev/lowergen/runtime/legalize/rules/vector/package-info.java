/** Takes vectors apart and puts them together. Of the other families it touches {@code memory}. */
@NullMarked
package dev.lowergen.runtime.legalize.rules.vector;

import org.jspecify.annotations.NullMarked;
