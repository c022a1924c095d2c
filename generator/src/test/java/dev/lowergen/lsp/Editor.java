package dev.lowergen.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;

/** An editor's side of the protocol, talking to {@code lowergen lsp} in a process of its own. */
final class Editor implements LanguageClient, AutoCloseable {
  /** Far longer than any answer takes, so that a test which waits in vain ends. */
  private static final long PATIENCE_SECONDS = 120;

  final Process process;
  final LanguageServer server;
  final List<String> log = Collections.synchronizedList(new ArrayList<>());
  private final Map<String, List<Diagnostic>> messages = new HashMap<>();
  private int version;

  Editor() throws Exception {
    process = new ProcessBuilder(command()).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    Launcher<LanguageServer> launcher =
        LSPLauncher.createClientLauncher(this, process.getInputStream(), process.getOutputStream());
    assertThat(launcher.startListening()).isNotDone();
    server = launcher.getRemoteProxy();
    InitializeParams start = new InitializeParams();
    start.setCapabilities(new ClientCapabilities());
    answer(server.initialize(start));
  }

  static List<String> command() {
    return List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-XX:TieredStopAtLevel=1",
        "-cp",
        System.getProperty("java.class.path"),
        "dev.lowergen.cli.Main",
        "lsp");
  }

  static <T> T answer(CompletableFuture<T> request) throws Exception {
    return request.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
  }

  TextDocumentService documents() {
    return server.getTextDocumentService();
  }

  void open(String uri, String text) {
    documents().didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri, "ltd", 0, text)));
  }

  void type(String uri, String text) {
    documents()
        .didChange(
            new DidChangeTextDocumentParams(
                new VersionedTextDocumentIdentifier(uri, ++version),
                List.of(new TextDocumentContentChangeEvent(text))));
  }

  void close(String uri) {
    documents().didClose(new DidCloseTextDocumentParams(new TextDocumentIdentifier(uri)));
  }

  /** Waits until a file's messages have just these codes. */
  synchronized List<Diagnostic> awaitCodes(String uri, String... codes)
      throws InterruptedException {
    long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    while (!List.of(codes).equals(codesOf(uri)) && System.nanoTime() < end) {
      wait(1_000);
    }
    assertThat(codesOf(uri)).containsExactly(codes);
    return messages.get(uri);
  }

  private List<String> codesOf(String uri) {
    return messages.containsKey(uri)
        ? messages.get(uri).stream().map(message -> message.getCode().getLeft()).toList()
        : List.of("nothing yet");
  }

  @Override
  public synchronized void publishDiagnostics(PublishDiagnosticsParams params) {
    messages.put(params.getUri(), params.getDiagnostics());
    notifyAll();
  }

  @Override
  public void logMessage(MessageParams message) {
    log.add(message.getMessage());
  }

  @Override
  public void showMessage(MessageParams message) {
    logMessage(message);
  }

  @Override
  public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams request) {
    throw new UnsupportedOperationException(request.getMessage());
  }

  @Override
  public void telemetryEvent(Object event) {
    log.add(event.toString());
  }

  @Override
  public void close() {
    process.destroy();
  }
}
