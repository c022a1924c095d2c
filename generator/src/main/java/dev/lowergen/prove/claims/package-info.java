/**
 * Makes pairs of graphs, of which the second must refine the first, from rules and from lowerings.
 */
@NullMarked
package dev.lowergen.prove.claims;

import org.jspecify.annotations.NullMarked;
