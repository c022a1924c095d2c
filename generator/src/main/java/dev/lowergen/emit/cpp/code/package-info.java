/** Statements and methods of C++, and their layout. It knows nothing of specs. */
@NullMarked
package dev.lowergen.emit.cpp.code;

import org.jspecify.annotations.NullMarked;
