/**
 * What generating gives: the text of each class, and the banner that marks it. The packages below
 * make these, and none of them touches a file.
 */
@NullMarked
package dev.lowergen.emit;

import org.jspecify.annotations.NullMarked;
