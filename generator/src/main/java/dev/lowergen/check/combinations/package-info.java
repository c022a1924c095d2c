/**
 * Chooses the combinations of features that the checks try, and shrinks one that shows a mistake.
 * It reads only the model, and knows no check.
 */
@NullMarked
package dev.lowergen.check.combinations;

import org.jspecify.annotations.NullMarked;
