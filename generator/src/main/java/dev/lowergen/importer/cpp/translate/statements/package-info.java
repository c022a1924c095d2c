/**
 * Translates statements, declarations and the bodies of functions. It touches the translator's
 * other packages, and only its parent touches it.
 */
@NullMarked
package dev.lowergen.importer.cpp.translate.statements;

import org.jspecify.annotations.NullMarked;
