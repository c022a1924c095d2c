/**
 * What each library routine computes, and how its values lie in parts. It touches only opcodes,
 * types and tables, and is not exported.
 */
@NullMarked
package dev.lowergen.runtime.libcall;

import org.jspecify.annotations.NullMarked;
