/** The meaning of graphs, bit for bit. It reads no table, so it can judge the legalizer. */
@NullMarked
package dev.lowergen.runtime.interpret;

import org.jspecify.annotations.NullMarked;
