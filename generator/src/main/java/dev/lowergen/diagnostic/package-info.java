/** Input text, places in it, and messages about them. It depends on no other stage. */
@NullMarked
package dev.lowergen.diagnostic;

import org.jspecify.annotations.NullMarked;
