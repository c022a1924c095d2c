package dev.lowergen.model;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.table.Cell;
import org.jspecify.annotations.Nullable;

/**
 * A look at the tables as they stood.
 *
 * @param frame how evaluation reached the call; null at the top of a file of bare rules
 * @param writesBefore how many of the target's writes had been made
 */
public record Read(Cell cell, Span call, @Nullable Frame frame, int writesBefore) {}
