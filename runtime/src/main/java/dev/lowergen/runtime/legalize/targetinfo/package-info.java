/**
 * What the target's tables say about types and calls, cached from one graph to the next. It is the
 * legalizer's lowest layer: it uses no other, and builds no node.
 */
@NullMarked
package dev.lowergen.runtime.legalize.targetinfo;

import org.jspecify.annotations.NullMarked;
