/** The checks of Promote cells and their destinations. */
@NullMarked
package dev.lowergen.check.promotions;

import org.jspecify.annotations.NullMarked;
