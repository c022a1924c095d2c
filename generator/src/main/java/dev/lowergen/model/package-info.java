/**
 * What a spec comes to: its defs, their tables, and the line behind every write. Evaluation builds
 * them and every later stage only reads them; nothing here knows the syntax.
 *
 * <p>The packages below use each other in one direction: {@code key}, then {@code action} and
 * {@code setting}, which describe the kinds of table, then {@code table}, which holds the cells.
 */
@NullMarked
package dev.lowergen.model;

import org.jspecify.annotations.NullMarked;
