package dev.lowergen.explain;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.Frame;
import java.util.List;

/**
 * One run of a rule that wrote a cell.
 *
 * @param wrote what it put there, such as "Promote to v4i32"
 * @param way the conditions, loop turns and defms that led to it, innermost first
 * @param overwritten whether later rules left nothing of it in this cell
 */
public record Origin(
    Span rule, String wrote, List<Frame> way, boolean isDefault, boolean overwritten) {
  /** The rule's whole lines, comments too, since an imported rule says there where it came from. */
  public String text() {
    Span lines = new Span(rule.source(), rule.wholeLine().start(), rule.after().wholeLine().end());
    return lines.text().stripIndent();
  }
}
