/** The last steps of a backend: the order of blocks, the places in the frame, and assembly text. */
@NullMarked
package dev.lowergen.runtime.machine.emit;

import org.jspecify.annotations.NullMarked;
