/**
 * Chooses the switches and cases that say what a def decided, from the model's descriptions of its
 * tables. A plan is plain data, which a writer for any language can print.
 */
@NullMarked
package dev.lowergen.plan;

import org.jspecify.annotations.NullMarked;
