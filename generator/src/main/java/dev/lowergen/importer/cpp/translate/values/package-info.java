/**
 * What types, enumerators, variables and the subtarget's answers are in the spec. Of the translator
 * it touches only {@code scope}.
 */
@NullMarked
package dev.lowergen.importer.cpp.translate.values;

import org.jspecify.annotations.NullMarked;
