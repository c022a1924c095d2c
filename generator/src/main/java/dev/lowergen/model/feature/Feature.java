package dev.lowergen.model.feature;

import dev.lowergen.diagnostic.Span;
import java.util.List;
import java.util.Set;

/**
 * A bit field that can be left open.
 *
 * @param direct those that its lines say it implies
 * @param implies all that are on whenever it is, directly or not, without itself
 */
public record Feature(String name, Span span, List<String> direct, Set<String> implies) {}
