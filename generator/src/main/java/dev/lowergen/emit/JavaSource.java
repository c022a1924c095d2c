package dev.lowergen.emit;

import dev.lowergen.diagnostic.Source;

/**
 * The text of one class.
 *
 * @param path where it belongs under a source root, with forward slashes
 * @param spec what it was generated from
 */
public record JavaSource(String path, String text, Source spec) {}
