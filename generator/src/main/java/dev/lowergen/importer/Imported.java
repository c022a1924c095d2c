package dev.lowergen.importer;

/** The text of a spec, and a line on what went into it. */
public record Imported(String spec, String summary) {}
