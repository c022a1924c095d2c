/**
 * Groups defs into families, decides which classes and stubs each gets, and checks that their Java
 * names can coexist. It writes no code.
 */
@NullMarked
package dev.lowergen.emit.family;

import org.jspecify.annotations.NullMarked;
