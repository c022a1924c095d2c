package dev.lowergen.model;

import dev.lowergen.diagnostic.Source;
import java.util.List;

/** A spec file and the targets that it comes to. */
public record Spec(Source source, List<Target> targets) {}
