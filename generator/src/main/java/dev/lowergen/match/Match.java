package dev.lowergen.match;

import dev.lowergen.diff.Difference;
import dev.lowergen.model.Target;
import java.util.List;
import java.util.Map;

/**
 * The field values that bring a spec nearest to a dump.
 *
 * @param values as {@code -D} takes them
 * @param undecided the fields for which another value, with the rest unchanged, is just as near
 * @param differences what still differs, from the spec to the dump
 */
public record Match(
    Map<String, String> values,
    List<String> undecided,
    Target target,
    List<Difference> differences) {}
