/** The language server. It runs the pipeline on an editor's text, and writes no file. */
@NullMarked
package dev.lowergen.lsp;

import org.jspecify.annotations.NullMarked;
