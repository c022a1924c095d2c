/** What the library gives for a file of LLVM's IR. It is part of the API. */
@NullMarked
package dev.lowergen.ir;

import org.jspecify.annotations.NullMarked;
