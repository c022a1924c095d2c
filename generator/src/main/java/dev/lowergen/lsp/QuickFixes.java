package dev.lowergen.lsp;

import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;

/** Turns a message's "did you mean" into an edit. */
final class QuickFixes {
  private static final Pattern SUGGESTION =
      Pattern.compile("'([^']+)'.*; did you mean '([^']+)'\\?", Pattern.DOTALL);

  private QuickFixes() {}

  /** There is none if the text has changed, so that the mistyped name is no longer there. */
  static Optional<CodeAction> of(String uri, Source file, org.eclipse.lsp4j.Diagnostic message) {
    Matcher suggestion = SUGGESTION.matcher(message.getMessage());
    Span place = Ranges.spanOf(file, message.getRange());
    int start = suggestion.find() ? place.text().indexOf(suggestion.group(1)) : -1;
    if (start < 0) {
      return Optional.empty();
    }
    Span typed = place.slice(start, start + suggestion.group(1).length());
    CodeAction fix = new CodeAction("Change to '" + suggestion.group(2) + "'");
    fix.setKind(CodeActionKind.QuickFix);
    fix.setDiagnostics(List.of(message));
    fix.setIsPreferred(true);
    fix.setEdit(
        new WorkspaceEdit(
            Map.of(uri, List.of(new TextEdit(Ranges.of(typed), suggestion.group(2))))));
    return Optional.of(fix);
  }
}
