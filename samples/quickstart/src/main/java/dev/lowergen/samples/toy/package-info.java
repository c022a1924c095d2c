/**
 * The quick start. The tables and {@code AbstractToyLowering} are generated from {@code toy.ltd};
 * the handler and {@code Main} are written by hand.
 */
@NullMarked
package dev.lowergen.samples.toy;

import org.jspecify.annotations.NullMarked;
