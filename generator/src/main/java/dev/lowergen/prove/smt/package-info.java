/** Terms of SMT-LIB, and the solvers that answer questions about them. It knows no graph. */
@NullMarked
package dev.lowergen.prove.smt;

import org.jspecify.annotations.NullMarked;
