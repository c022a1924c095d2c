/**
 * The legalizer: its public face, the engine that drives rules, and the deciding of which rule a
 * node needs. It knows a target only through the tables and handlers.
 */
@NullMarked
package dev.lowergen.runtime.legalize;

import org.jspecify.annotations.NullMarked;
