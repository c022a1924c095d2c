/** Decides whether a lowered graph does what the original does, by running both. */
@NullMarked
package dev.lowergen.runtime.verify.judge;

import org.jspecify.annotations.NullMarked;
