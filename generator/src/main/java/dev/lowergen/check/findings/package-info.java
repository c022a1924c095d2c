/** What a check is, and where it puts what it finds. */
@NullMarked
package dev.lowergen.check.findings;

import org.jspecify.annotations.NullMarked;
