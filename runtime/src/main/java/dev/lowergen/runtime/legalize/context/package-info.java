/**
 * What every rule is given, and what it can find out about a value. It touches {@code targetinfo}
 * and the public vocabulary, such as {@code Term}, and no rule.
 */
@NullMarked
package dev.lowergen.runtime.legalize.context;

import org.jspecify.annotations.NullMarked;
