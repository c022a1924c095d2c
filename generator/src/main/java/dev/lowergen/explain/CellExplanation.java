package dev.lowergen.explain;

/**
 * All that can be said of one cell.
 *
 * @param value what it holds, such as "Promote to v4i32"
 */
public record CellExplanation(String value, OriginList origins, Consequence consequence) {}
