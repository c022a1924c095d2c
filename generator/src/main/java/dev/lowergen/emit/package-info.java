/**
 * Turns the model into Java source text. It first describes and checks each family, and then only
 * writes; no other package knows JavaPoet, and this one touches no file.
 */
@NullMarked
package dev.lowergen.emit;

import org.jspecify.annotations.NullMarked;
