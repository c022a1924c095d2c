/**
 * The immutable tables of each target, with the line behind every write. Evaluation builds them and
 * every later stage only reads them; nothing here knows the syntax.
 */
@NullMarked
package dev.lowergen.model;

import org.jspecify.annotations.NullMarked;
