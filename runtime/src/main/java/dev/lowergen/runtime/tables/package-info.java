/**
 * The base classes of generated tables. This package is exported only so that they can extend it,
 * and is not an API for backends.
 *
 * <p>A generated class states its tables as switches. The classes here run those once, to fill the
 * arrays that answer look-ups. That happens at start-up, where linking the first lambda or stream
 * would take longer than all the filling, so the code has plain loops.
 */
@NullMarked
package dev.lowergen.runtime.tables;

import org.jspecify.annotations.NullMarked;
