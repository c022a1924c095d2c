/**
 * Where a translation stands, and C++'s conversions and arithmetic on what is translated already.
 * It touches no other package of the translator.
 */
@NullMarked
package dev.lowergen.importer.cpp.translate.scope;

import org.jspecify.annotations.NullMarked;
