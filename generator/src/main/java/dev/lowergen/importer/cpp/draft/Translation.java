package dev.lowergen.importer.cpp.draft;

/** A finished draft, and which of its parts the spec needs. */
public record Translation(SpecDraft draft, Liveness liveness) {}
