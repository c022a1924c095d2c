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
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** Takes an editor's changes and requests, and hands each to the class that answers it. */
final class DocumentRequests implements TextDocumentService, WorkspaceService {
  private final Supplier<Analysis> analysis;

  /** Only the thread that reads the editor's messages uses this. */
  private Workspace workspace = new Workspace(Documents.NONE);

  DocumentRequests(Supplier<Analysis> analysis) {
    this.analysis = analysis;
  }

  // Changes

  @Override
  public void didOpen(DidOpenTextDocumentParams params) {
    reload(documents().with(params.getTextDocument().getUri(), params.getTextDocument().getText()));
  }

  /** The server asks for the whole text with each change. */
  @Override
  public void didChange(DidChangeTextDocumentParams params) {
    String uri = params.getTextDocument().getUri();
    for (TextDocumentContentChangeEvent change : params.getContentChanges()) {
      workspace = new Workspace(documents().with(uri, change.getText()));
    }
    analysis.get().edited(workspace, documents().get(uri));
  }

  @Override
  public void didClose(DidCloseTextDocumentParams params) {
    reload(documents().without(params.getTextDocument().getUri()));
  }

  /** Another program may have changed an included file in the meantime. */
  @Override
  public void didSave(DidSaveTextDocumentParams params) {
    reload(documents());
  }

  @Override
  public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
    reload(documents());
  }

  private void reload(Documents documents) {
    workspace = new Workspace(documents);
    analysis.get().reload(workspace);
  }

  /** The server has no settings but its command line. */
  @Override
  public void didChangeConfiguration(DidChangeConfigurationParams params) {}

  // Requests

  @Override
  public CompletableFuture<@Nullable Hover> hover(HoverParams params) {
    Span place = placeOf(params);
    Source spec = workspace.specOf(place.source());
    Optional<Symbol> symbol = workspace.symbolsOf(spec).namedAt(place);
    return analysis
        .get()
        .<@Nullable Hover>ask(
            spec,
            hovers -> describe(place, symbol, hovers).map(DocumentRequests::asCode).orElse(null));
  }

  /** A field shows its values even within a rule. Any other name gives way to the rule. */
  private static Optional<String> describe(
      Span place, Optional<Symbol> symbol, Optional<Hovers> hovers) {
    Optional<String> declaration =
        symbol.map(found -> found.name().span().wholeLine().text().strip() + "\n");
    if (symbol.isPresent() && symbol.get().kind() == SymbolKind.Field) {
      return declaration.map(
          line -> line + hovers.map(known -> known.ofField(symbol.get())).orElse(""));
    }
    return hovers.flatMap(known -> known.ofRule(place)).or(() -> declaration);
  }

  /** An indented block is code in Markdown, and nothing that a spec says can end it. */
  private static Hover asCode(String text) {
    return new Hover(new MarkupContent(MarkupKind.MARKDOWN, text.indent(4)));
  }

  @Override
  public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(
      CompletionParams params) {
    Span place = placeOf(params);
    Source spec = workspace.specOf(place.source());
    Completions completions =
        new Completions(workspace.symbolsOf(spec).visibleAt(place), analysis.get().releaseOf(spec));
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
                    workspace
                        .symbolsOf(workspace.specOf(place.source()))
                        .namedAt(place)
                        .map(symbol -> symbol.name().span()));
    return CompletableFuture.completedFuture(
        Either.forLeft(
            found.stream()
                .map(span -> new Location(documents().uriOf(span.source()), Ranges.of(span)))
                .toList()));
  }

  /** The start of the file that a line names. */
  private Optional<Span> includedAt(Span place) {
    return workspace.includesOf(place.source()).stream()
        .filter(file -> file.includedFrom().filter(name -> Ranges.touches(name, place)).isPresent())
        .map(file -> new Span(file, 0, 0))
        .findFirst();
  }

  @Override
  public CompletableFuture<List<Either<SymbolInformation, DocumentSymbol>>> documentSymbol(
      DocumentSymbolParams params) {
    Source file = documents().get(params.getTextDocument().getUri());
    return CompletableFuture.completedFuture(
        workspace.symbolsOf(file).outline(file).stream()
            .map(Either::<SymbolInformation, DocumentSymbol>forRight)
            .toList());
  }

  @Override
  public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
    String uri = params.getTextDocument().getUri();
    return CompletableFuture.completedFuture(
        params.getContext().getDiagnostics().stream()
            .flatMap(message -> QuickFixes.of(uri, documents().get(uri), message).stream())
            .map(Either::<Command, CodeAction>forRight)
            .toList());
  }

  private Span placeOf(TextDocumentPositionParams params) {
    return Ranges.at(documents().get(params.getTextDocument().getUri()), params.getPosition());
  }

  private Documents documents() {
    return workspace.documents();
  }
}
