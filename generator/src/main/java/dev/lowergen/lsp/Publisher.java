package dev.lowergen.lsp;

import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Source;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.services.LanguageClient;

/**
 * Sends the messages of all open specs to the editor, file by file, and takes back what is mended.
 */
final class Publisher {
  private final LanguageClient client;
  private Set<String> shown = Set.of();

  Publisher(LanguageClient client) {
    this.client = client;
  }

  /** {@code messages} has those of each spec, by the spec's file. One thread may call at a time. */
  void publish(Documents documents, Map<Source, List<Diagnostic>> messages) {
    Map<String, Set<org.eclipse.lsp4j.Diagnostic>> byFile = new LinkedHashMap<>();
    documents.all().forEach(file -> byFile.put(documents.uriOf(file), new LinkedHashSet<>()));
    messages.forEach(
        (spec, all) -> {
          for (Diagnostic message : all) {
            // One that has no line may be about an option, and so about no file.
            Source file = message.span().hasLine() ? message.span().source() : spec;
            byFile
                .computeIfAbsent(documents.uriOf(file), first -> new LinkedHashSet<>())
                .add(convert(message, documents));
          }
        });
    Set<String> before = shown;
    shown = Set.copyOf(byFile.keySet());
    before.forEach(uri -> byFile.putIfAbsent(uri, Set.of()));
    byFile.forEach(
        (uri, all) ->
            client.publishDiagnostics(new PublishDiagnosticsParams(uri, List.copyOf(all))));
  }

  private static org.eclipse.lsp4j.Diagnostic convert(Diagnostic message, Documents documents) {
    org.eclipse.lsp4j.Diagnostic converted =
        new org.eclipse.lsp4j.Diagnostic(
            Ranges.of(message.span()),
            message.span().hasLine()
                ? message.message()
                : message.span() + ": " + message.message(),
            message.isError() ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
            "lowergen",
            message.code().toString());
    converted.setRelatedInformation(
        message.notes().stream()
            .filter(note -> note.span().hasLine() && !note.span().source().name().startsWith("<"))
            .map(
                note ->
                    new DiagnosticRelatedInformation(
                        new Location(documents.uriOf(note.span().source()), Ranges.of(note.span())),
                        note.message()))
            .toList());
    return converted;
  }

  void reportFault(Throwable fault) {
    client.logMessage(
        new MessageParams(MessageType.Error, "internal error, please report it: " + fault));
  }
}
