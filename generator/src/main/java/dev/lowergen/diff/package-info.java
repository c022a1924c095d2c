/**
 * Compares two targets' tables, and groups what differs for a reader. It reads only finished
 * tables, so a spec and a dump are alike to it.
 */
@NullMarked
package dev.lowergen.diff;

import org.jspecify.annotations.NullMarked;
