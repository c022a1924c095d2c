/**
 * The cells of one def, and the effects that write them. It stores what {@code model.action} and
 * {@code model.setting} describe, and knows nothing of specs.
 */
@NullMarked
package dev.lowergen.model.table;

import org.jspecify.annotations.NullMarked;
