package dev.lowergen.emit;

import dev.lowergen.diagnostic.Source;

/**
 * The text of one class, or of one file of C++.
 *
 * @param path where it belongs under a source root, with forward slashes
 * @param spec what it was generated from
 */
public record GeneratedFile(String path, String text, Source spec) {}
