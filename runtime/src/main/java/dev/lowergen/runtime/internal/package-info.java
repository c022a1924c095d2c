/**
 * What each opcode takes, and what its cells mean: knowledge that the legalizer and the generator's
 * checks share. It is no part of the public API, and the module does not export it.
 */
@NullMarked
package dev.lowergen.runtime.internal;

import org.jspecify.annotations.NullMarked;
