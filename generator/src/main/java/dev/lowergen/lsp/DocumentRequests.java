package dev.lowergen.lsp;

import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** Takes an editor's changes and requests, and hands each to the class that answers it. */
final class DocumentRequests implements TextDocumentService, WorkspaceService {
  private final Documents documents;
  private final Supplier<Analysis> analysis;

  DocumentRequests(Documents documents, Supplier<Analysis> analysis) {
    this.documents = documents;
    this.analysis = analysis;
  }

  // Changes

  @Override
  public void didOpen(DidOpenTextDocumentParams params) {
    documents.put(params.getTextDocument().getUri(), params.getTextDocument().getText());
    analysis.get().changed();
  }

  /** The server asks for the whole text with each change. */
  @Override
  public void didChange(DidChangeTextDocumentParams params) {
    params
        .getContentChanges()
        .forEach(change -> documents.put(params.getTextDocument().getUri(), change.getText()));
    analysis.get().changed();
  }

  @Override
  public void didClose(DidCloseTextDocumentParams params) {
    documents.close(params.getTextDocument().getUri());
    analysis.get().changed();
  }

  /** Another program may have changed an included file in the meantime. */
  @Override
  public void didSave(DidSaveTextDocumentParams params) {
    analysis.get().changed();
  }

  @Override
  public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
    analysis.get().changed();
  }

  /** The server has no settings but its command line. */
  @Override
  public void didChangeConfiguration(DidChangeConfigurationParams params) {}

  // Requests

  @Override
  public CompletableFuture<@Nullable Hover> hover(HoverParams params) {
    Span place = placeOf(params);
    Source spec = documents.specOf(place.source());
    Optional<Symbol> symbol = Symbol.namedAt(place, symbolsOf(spec));
    return analysis
        .get()
        .<@Nullable Hover>ask(spec, hovers -> hover(place, symbol, hovers).orElse(null));
  }

  private static Optional<Hover> hover(
      Span place, Optional<Symbol> symbol, Optional<Hovers> hovers) {
    Optional<String> declaration =
        symbol.map(
            found ->
                found.name().span().wholeLine().text().strip()
                    + "\n"
                    + hovers.map(known -> known.ofField(found)).orElse(""));
    Optional<String> text =
        declaration
            .filter(any -> symbol.orElseThrow().kind() == SymbolKind.Field)
            .or(() -> hovers.flatMap(known -> known.ofRule(place)))
            .or(() -> declaration);
    // An indented block is code in Markdown, and nothing that a spec says can end it.
    return text.map(plain -> new Hover(new MarkupContent(MarkupKind.MARKDOWN, plain.indent(4))));
  }

  @Override
  public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(
      CompletionParams params) {
    Span place = placeOf(params);
    Source spec = documents.specOf(place.source());
    Completions completions =
        new Completions(Symbol.visibleAt(place, symbolsOf(spec)), analysis.get().releaseOf(spec));
    return CompletableFuture.completedFuture(Either.forLeft(completions.at(place)));
  }

  @Override
  public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>>
      definition(DefinitionParams params) {
    Span place = placeOf(params);
    Optional<Span> found =
        includedAt(place)
            .or(
                () ->
                    Symbol.namedAt(place, symbolsOf(documents.specOf(place.source())))
                        .map(symbol -> symbol.name().span()));
    return CompletableFuture.completedFuture(
        Either.forLeft(
            found.stream()
                .map(span -> new Location(documents.uriOf(span.source()), Ranges.of(span)))
                .toList()));
  }

  /** The start of the file that a line names. */
  private Optional<Span> includedAt(Span place) {
    return documents.parse(place.source()).included().stream()
        .filter(file -> file.includedFrom().filter(name -> Ranges.touches(name, place)).isPresent())
        .map(file -> new Span(file, 0, 0))
        .findFirst();
  }

  @Override
  public CompletableFuture<List<Either<SymbolInformation, DocumentSymbol>>> documentSymbol(
      DocumentSymbolParams params) {
    Source file = documents.get(params.getTextDocument().getUri());
    return CompletableFuture.completedFuture(
        Symbol.outline(file, symbolsOf(file)).stream()
            .map(Either::<SymbolInformation, DocumentSymbol>forRight)
            .toList());
  }

  @Override
  public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
    String uri = params.getTextDocument().getUri();
    return CompletableFuture.completedFuture(
        params.getContext().getDiagnostics().stream()
            .flatMap(message -> QuickFixes.of(uri, documents.get(uri), message).stream())
            .map(Either::<Command, CodeAction>forRight)
            .toList());
  }

  private Span placeOf(TextDocumentPositionParams params) {
    return Ranges.at(documents.get(params.getTextDocument().getUri()), params.getPosition());
  }

  private List<Symbol> symbolsOf(Source file) {
    return Symbol.of(documents.parse(file).statements());
  }
}
