package dev.lowergen.syntax;

import dev.lowergen.diagnostic.Source;
import java.util.List;

/**
 * A parsed spec.
 *
 * @param included the files that it includes, directly or not
 * @param intact whether it has no syntax error, and so can be evaluated
 * @param complete whether every included file could be read, so that all its names are known
 */
public record SpecSyntax(
    Source source,
    List<Statement> statements,
    List<Source> included,
    boolean intact,
    boolean complete) {}
