/** The rewrites that add blocks to a function. They come before any block is legalized. */
@NullMarked
package dev.lowergen.runtime.legalize.blocks;

import org.jspecify.annotations.NullMarked;
