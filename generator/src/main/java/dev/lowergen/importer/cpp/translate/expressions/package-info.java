/**
 * Translates expressions. Of the translator it touches {@code scope}, {@code values} and {@code
 * calls}.
 */
@NullMarked
package dev.lowergen.importer.cpp.translate.expressions;

import org.jspecify.annotations.NullMarked;
