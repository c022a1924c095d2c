package dev.lowergen.importer.cpp.draft;

import dev.lowergen.diagnostic.Diagnostic;
import java.util.List;

/**
 * A finished draft, and which of its parts the spec needs.
 *
 * @param warnings those that are given whichever parts it needs
 */
public record Translation(SpecDraft draft, Liveness liveness, List<Diagnostic> warnings) {}
