/** Proves many claims on all cores, and words the outcome. */
@NullMarked
package dev.lowergen.prove;

import org.jspecify.annotations.NullMarked;
