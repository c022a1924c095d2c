/**
 * Tests that a target's lowering keeps the meaning of every operation, by running graphs before and
 * after. {@link dev.lowergen.runtime.verify.Verifier} is the entry point. It uses the legalizer and
 * the interpreter only through their public API.
 */
@NullMarked
package dev.lowergen.runtime.verify;

import org.jspecify.annotations.NullMarked;
