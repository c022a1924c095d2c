/** The library's front door. It drives the stages, which lie in the packages below this one. */
@NullMarked
package dev.lowergen;

import org.jspecify.annotations.NullMarked;
