/** Symbols, constants and the operators without side effects, which globals and functions share. */
@NullMarked
package dev.lowergen.importer.ir.values;

import org.jspecify.annotations.NullMarked;
