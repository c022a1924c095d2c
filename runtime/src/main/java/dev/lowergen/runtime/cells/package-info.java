/**
 * What a cell means for a node: which type keys it, how a promotion works, and how one condition
 * code is made of others. The legalizer and the checks of the generator share it. It touches
 * tables, {@code typing} and {@code dag}, rewrites nothing, and is not exported.
 */
@NullMarked
package dev.lowergen.runtime.cells;

import org.jspecify.annotations.NullMarked;
