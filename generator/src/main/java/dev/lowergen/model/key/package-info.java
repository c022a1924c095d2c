/**
 * What the descriptions of tables are made of: the keys, the values that each can take, and the
 * look-up methods that take them. It uses only the runtime.
 */
@NullMarked
package dev.lowergen.model.key;

import org.jspecify.annotations.NullMarked;
