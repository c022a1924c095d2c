/** Turns what people already have into the text of a spec. It reads sources, and writes no file. */
@NullMarked
package dev.lowergen.importer;

import org.jspecify.annotations.NullMarked;
