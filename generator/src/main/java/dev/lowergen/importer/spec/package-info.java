/**
 * What all importers write with, and what they give. It touches no other package of the importer.
 */
@NullMarked
package dev.lowergen.importer.spec;

import org.jspecify.annotations.NullMarked;
