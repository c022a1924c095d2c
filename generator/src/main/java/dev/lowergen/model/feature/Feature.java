package dev.lowergen.model.feature;

import dev.lowergen.diagnostic.Span;
import java.util.Set;

/**
 * A bit field that can be left open.
 *
 * @param implies all that are on whenever it is, directly or not, without itself
 */
public record Feature(String name, Span span, Set<String> implies) {}
