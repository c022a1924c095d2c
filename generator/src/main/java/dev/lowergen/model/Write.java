package dev.lowergen.model;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.table.Effect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An effect, and where it came from.
 *
 * @param rule the rule's line
 * @param arguments the rule's arguments
 * @param frame how evaluation reached the rule; null at the top of a file of bare rules
 * @param isDefault whether the rule is one of LLVM's defaults, in the prelude
 */
public record Write(
    Effect effect, Span rule, List<Span> arguments, @Nullable Frame frame, boolean isDefault) {}
