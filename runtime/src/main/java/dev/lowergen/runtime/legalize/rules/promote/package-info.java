/**
 * Does an operation in another type, by extending or by bitcasting. Of the other families it uses
 * {@code memory}, {@code integer} and {@code vector}.
 */
@NullMarked
package dev.lowergen.runtime.legalize.rules.promote;

import org.jspecify.annotations.NullMarked;
