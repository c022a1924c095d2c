/**
 * Turns a dump of tables into the rules that differ from LLVM's defaults. Of the importer it
 * touches only {@code spec}.
 */
@NullMarked
package dev.lowergen.importer.dump;

import org.jspecify.annotations.NullMarked;
