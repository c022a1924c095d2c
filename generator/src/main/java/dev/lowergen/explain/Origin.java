package dev.lowergen.explain;

import dev.lowergen.diagnostic.Span;
import java.util.List;

/**
 * One run of a rule that wrote a cell.
 *
 * @param wrote what it put there, such as "Promote to v4i32"
 * @param way the conditions, loop turns and defms that led to it, innermost first
 * @param overwritten whether later rules left nothing of it in this cell
 */
public record Origin(
    Span rule, String wrote, List<String> way, boolean isDefault, boolean overwritten) {
  public String text() {
    return Excerpt.linesOf(rule);
  }
}
