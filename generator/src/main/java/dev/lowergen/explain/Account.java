package dev.lowergen.explain;

import java.util.List;

/**
 * All that can be said of one cell.
 *
 * @param value what it holds, such as "Promote to v4i32"
 */
public record Account(String value, List<Origin> origins, Sequel sequel) {}
