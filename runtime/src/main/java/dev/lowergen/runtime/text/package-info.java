/** Graphs as text and as pictures. It builds and reads graphs, and gives them no meaning. */
@NullMarked
package dev.lowergen.runtime.text;

import org.jspecify.annotations.NullMarked;
