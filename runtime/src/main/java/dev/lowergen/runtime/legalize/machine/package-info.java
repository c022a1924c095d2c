/**
 * What the tables say about types. It is the legalizer's lowest layer: it touches no other, and
 * builds no node.
 */
@NullMarked
package dev.lowergen.runtime.legalize.machine;

import org.jspecify.annotations.NullMarked;
