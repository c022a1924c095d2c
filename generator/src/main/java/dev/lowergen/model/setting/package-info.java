/**
 * The small tables that hold no actions: register classes, boolean contents, and what LLVM asks
 * through virtual methods. It describes each once, uses {@code model.key} and the runtime, and
 * holds no entries.
 */
@NullMarked
package dev.lowergen.model.setting;

import org.jspecify.annotations.NullMarked;
