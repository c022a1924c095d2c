/** Conditions on features, and values that depend on them. It knows nothing of tables. */
@NullMarked
package dev.lowergen.model.feature;

import org.jspecify.annotations.NullMarked;
