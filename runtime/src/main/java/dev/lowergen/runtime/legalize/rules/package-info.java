/**
 * The rules for operations that the target lacks. A rule is a function from a node to the term that
 * replaces it, and builds nodes without legalizing them. It returns null if it cannot do the
 * operation on this target.
 *
 * <p>This package picks the expansion, and each family of rules is a subpackage. A family may use
 * {@code context} and the families before it in this order, and never {@code types} or {@code
 * engine}: {@code calls}, {@code memory}, {@code integer}, {@code compare}, {@code vector}, {@code
 * promote}, {@code floats}, {@code function}, {@code atomic}.
 *
 * <p>Method names recur. {@code expand} is the rule for an Expand cell, and {@code lastResort} a
 * long one for when no routine or wider type will do. {@code legalizeType} handles a node of an
 * illegal type, {@code ofHalves} an integer that is expanded into two, and {@code as} a promotion
 * by bitcast.
 */
@NullMarked
package dev.lowergen.runtime.legalize.rules;

import org.jspecify.annotations.NullMarked;
