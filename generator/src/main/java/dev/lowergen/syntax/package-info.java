/**
 * Turns a spec and the files it includes into a syntax tree. It gives no name a meaning, and no
 * later stage sees ANTLR's trees.
 */
@NullMarked
package dev.lowergen.syntax;

import org.jspecify.annotations.NullMarked;
