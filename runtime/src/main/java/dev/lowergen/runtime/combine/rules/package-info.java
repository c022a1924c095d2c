/**
 * The generic combines. Each looks at one node and builds what is to replace it, but changes
 * nothing. They touch the legalizer's {@code context} and {@code simplify}, and share a few
 * formulas with its {@code rules}.
 *
 * <p>A replacement may have less poison than the node, bit by bit, and never more. Its new nodes
 * have no flags unless the combine says why one still holds.
 */
@NullMarked
package dev.lowergen.runtime.combine.rules;

import org.jspecify.annotations.NullMarked;
