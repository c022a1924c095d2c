/**
 * Reads graphs and programs from text, and draws them for Graphviz. {@link
 * dev.lowergen.runtime.text.GraphText} is the entry point.
 */
@NullMarked
package dev.lowergen.runtime.text;

import org.jspecify.annotations.NullMarked;
