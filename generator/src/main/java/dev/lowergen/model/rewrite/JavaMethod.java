package dev.lowergen.model.rewrite;

import dev.lowergen.diagnostic.Span;
import java.util.List;

/** A {@code predicate} or a {@code helper}, which the target's lowering class must have. */
public record JavaMethod(String name, Span span, boolean isPredicate, List<String> parameters) {}
