/**
 * Decision trees that match the rewrite rules of one opcode. This knows no language to write them
 * in.
 */
@NullMarked
package dev.lowergen.plan.match;

import org.jspecify.annotations.NullMarked;
