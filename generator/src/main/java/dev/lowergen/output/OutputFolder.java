package dev.lowergen.output;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.FileErrors;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.emit.Generation;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A source root, and what one run has generated for it in memory. Other runs may share the folder,
 * even at the same time.
 */
public final class OutputFolder {
  private final Path root;
  private final Generation run;
  private final Optional<Execution> execution;
  private final Diagnostics diagnostics;

  /** {@code execution} is empty for a run from the command line. */
  public OutputFolder(
      Path root, Generation run, Optional<Execution> execution, Diagnostics diagnostics) {
    this.root = root;
    this.run = run;
    this.execution = execution;
    this.diagnostics = diagnostics;
  }

  /** Whether {@link #update} would have nothing to do, and nothing to say. */
  public boolean isSettled() {
    try {
      return plan().isEmpty();
    } catch (IOException reportedByUpdate) {
      return false;
    }
  }

  /** Deletes orphans and writes what differs, or reports why not. Returns those Java files. */
  public List<Path> update() {
    List<Path> touched = new ArrayList<>();
    // A folder that needs nothing may well be read-only, so it is not locked.
    if (!isSettled()) {
      Batch.uninterrupted(diagnostics, () -> updateInTurn(touched));
    }
    return touched;
  }

  private boolean updateInTurn(List<Path> touched) {
    try {
      FolderLock.holding(root, () -> touched.addAll(plan().apply(diagnostics)));
      return true;
    } catch (IOException e) {
      report(Code.UNWRITABLE, "cannot write: ", e);
      return false;
    }
  }

  /** Writes nothing, and reports each difference as an error that names the mending command. */
  public void check(String command) {
    try {
      plan().check(command, diagnostics);
    } catch (IOException e) {
      report(Code.UNREADABLE, "cannot read: ", e);
    }
  }

  private OutputPlan plan() throws IOException {
    return new OutputPlan(root, run, execution);
  }

  private void report(Code code, String verb, IOException e) {
    String file =
        e instanceof FileSystemException located && located.getFile() != null
            ? located.getFile()
            : root.toString();
    diagnostics.report(code, Span.ofFile(file), verb + FileErrors.cause(e));
  }
}
