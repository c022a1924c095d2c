/**
 * Prints families and plans as Java. It chooses no case and reports no mistake, and no other
 * package knows JavaPoet.
 */
@NullMarked
package dev.lowergen.emit.java;

import org.jspecify.annotations.NullMarked;
