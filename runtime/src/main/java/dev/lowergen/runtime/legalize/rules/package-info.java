/**
 * The rules for operations that the target lacks. A rule is a function from a node to the term that
 * replaces it, and builds nodes without legalizing them.
 *
 * <p>This package picks the expansion, and each family of rules is a subpackage. They may touch
 * {@code context} and the families before them in this order, and never {@code types} or {@code
 * engine}: {@code calls}, {@code memory}, {@code integer}, {@code compare}, {@code vector}, {@code
 * promote}, {@code floats}.
 */
@NullMarked
package dev.lowergen.runtime.legalize.rules;

import org.jspecify.annotations.NullMarked;
