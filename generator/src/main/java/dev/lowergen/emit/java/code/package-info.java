/**
 * What all the writers of Java use: names, literals, and methods whose bodies are decision trees.
 */
@NullMarked
package dev.lowergen.emit.java.code;

import org.jspecify.annotations.NullMarked;
