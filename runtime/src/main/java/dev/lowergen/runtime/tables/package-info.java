/**
 * What generated look-up classes are built on. Only they and the generator need it, and it knows
 * nothing but the package above.
 *
 * <p>It runs as a program starts, where linking the first lambda or stream takes longer than all of
 * this does. So it has plain loops.
 */
@NullMarked
package dev.lowergen.runtime.tables;

import org.jspecify.annotations.NullMarked;
