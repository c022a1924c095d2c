/**
 * What the importers share: the writing of rules, and the result of an import. It touches no other
 * package of the importer.
 */
@NullMarked
package dev.lowergen.importer.spec;

import org.jspecify.annotations.NullMarked;
