/**
 * The SelectionDAG, and the interface through which a target's handlers rewrite it. It uses the
 * vocabulary, and reads no table.
 */
@NullMarked
package dev.lowergen.runtime.dag;

import org.jspecify.annotations.NullMarked;
