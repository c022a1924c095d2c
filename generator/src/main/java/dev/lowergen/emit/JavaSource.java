package dev.lowergen.emit;

/**
 * The text of one class.
 *
 * @param path where it belongs under a source root, with forward slashes
 */
public record JavaSource(String path, String text) {}
