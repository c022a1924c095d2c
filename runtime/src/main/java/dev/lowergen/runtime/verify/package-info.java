/**
 * Tests that legalizing keeps the meaning of every operation, by running graphs before and after.
 * It uses the legalizer and the interpreter as any caller could.
 */
@NullMarked
package dev.lowergen.runtime.verify;

import org.jspecify.annotations.NullMarked;
