/** Turns the body of one function into blocks, with a class for each family of instructions. */
@NullMarked
package dev.lowergen.importer.ir.code;

import org.jspecify.annotations.NullMarked;
