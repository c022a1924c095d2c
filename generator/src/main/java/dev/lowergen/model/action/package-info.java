/**
 * The kinds of table whose cells hold a {@link dev.lowergen.runtime.LegalizeAction}, with a class
 * that describes each. It uses {@code model.key} and the runtime, and holds no cells.
 */
@NullMarked
package dev.lowergen.model.action;

import org.jspecify.annotations.NullMarked;
