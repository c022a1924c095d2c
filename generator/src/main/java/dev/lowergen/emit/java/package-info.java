/**
 * Prints families and plans as Java: the look-up classes, the stubs, and the types that a family
 * shares. It chooses no case, and only this package and those below it know JavaPoet.
 */
@NullMarked
package dev.lowergen.emit.java;

import org.jspecify.annotations.NullMarked;
