/**
 * Decision trees, and how to choose short ones. This knows types and keys, but no table and no
 * language to write the trees in.
 */
@NullMarked
package dev.lowergen.plan.choice;

import org.jspecify.annotations.NullMarked;
