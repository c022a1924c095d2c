package dev.lowergen.lsp;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.pipeline.CppInputs;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** Serves the Language Server Protocol for specs. */
public final class SpecServer implements LanguageServer {
  /**
   * What the command line says of every spec.
   *
   * @param fields the values of {@code -D}
   * @param cpp prepares to import the C++ that a spec includes
   */
  public record Options(Map<String, String> fields, Function<Diagnostics, CppInputs> cpp) {}

  /** It needs the connection, which needs the server, and so it is made last. */
  private final CompletableFuture<Analysis> analysis = new CompletableFuture<>();

  private final DocumentRequests requests = new DocumentRequests(analysis::join);
  private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
  private volatile boolean isShutDown;

  private SpecServer() {}

  /**
   * Serves until the editor says to exit or goes away, and tells whether it had shut down first.
   */
  public static boolean serve(InputStream in, OutputStream out, Options options) {
    SpecServer server = new SpecServer();
    ExecutorService threads = Executors.newCachedThreadPool(SpecServer::daemon);
    Launcher<LanguageClient> launcher =
        LSPLauncher.createServerLauncher(server, in, out, threads, messages -> messages);
    server.analysis.complete(new Analysis(new Publisher(launcher.getRemoteProxy()), options));
    Future<Void> listening = launcher.startListening();
    threads.execute(
        () -> {
          try {
            listening.get();
            server.exit();
          } catch (InterruptedException | ExecutionException broken) {
            server.ended.complete(false);
          }
        });
    return server.ended.join();
  }

  static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "lowergen-lsp");
    thread.setDaemon(true);
    return thread;
  }

  @Override
  public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
    TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
    sync.setOpenClose(true);
    sync.setChange(TextDocumentSyncKind.Full);
    sync.setSave(true);
    ServerCapabilities can = new ServerCapabilities();
    can.setTextDocumentSync(sync);
    can.setHoverProvider(true);
    can.setCompletionProvider(new CompletionOptions(false, List.of(":", ".")));
    can.setDefinitionProvider(true);
    can.setDocumentSymbolProvider(true);
    can.setCodeActionProvider(true);
    return CompletableFuture.completedFuture(new InitializeResult(can, new ServerInfo("lowergen")));
  }

  /** It keeps no trace. */
  @Override
  public void setTrace(SetTraceParams params) {}

  @Override
  public CompletableFuture<@Nullable Object> shutdown() {
    isShutDown = true;
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public void exit() {
    ended.complete(isShutDown);
  }

  @Override
  public TextDocumentService getTextDocumentService() {
    return requests;
  }

  @Override
  public WorkspaceService getWorkspaceService() {
    return requests;
  }
}
