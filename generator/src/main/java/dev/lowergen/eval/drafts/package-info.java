/** Runs the statements about rewrite rules, and looks up their names. Types come later. */
@NullMarked
package dev.lowergen.eval.drafts;

import org.jspecify.annotations.NullMarked;
