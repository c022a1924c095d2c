/**
 * Searches for the field values under which a spec gives the tables of a dump. It evaluates the
 * spec again and again, and compares with {@code diff}.
 */
@NullMarked
package dev.lowergen.match;

import org.jspecify.annotations.NullMarked;
