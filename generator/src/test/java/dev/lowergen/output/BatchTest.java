package dev.lowergen.output;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.diagnostic.Diagnostics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class BatchTest {
  private final Diagnostics diagnostics = new Diagnostics();

  @TempDir private Path folder;

  @Test
  void changesNothingUnlessAllTextCanBeWritten() throws IOException {
    Path old = Files.writeString(folder.resolve("old"), "before");
    Path orphan = Files.createFile(folder.resolve("orphan"));
    Batch batch = new Batch(diagnostics);
    batch.delete(orphan);
    batch.write(old, "after");
    batch.write(folder.resolve("new"), "text");
    batch.write(old.resolve("below a file"), "text");

    assertThat(batch.commit()).isFalse();
    assertThat(diagnostics.toString()).hasLineCount(1).contains("[unwritable]");
    assertThat(Fixtures.filesIn(folder, "")).containsExactly(old, orphan);
    assertThat(old).hasContent("before");
  }

  @Test
  void aKilledRunLeavesADraftThatTheNextOneDeletes() throws Exception {
    Path file = Files.writeString(folder.resolve("file"), "before");
    endWhileWriting(file, ProcessHandle::destroyForcibly);
    assertThat(file).hasContent("before");
    assertThat(Fixtures.filesIn(folder, ".tmp")).hasSize(1);

    try (Drafts concurrent = new Drafts()) {
      Path inUse = concurrent.writeBeside(file, "half");
      assertThat(TextFiles.write(file, "again", diagnostics)).isTrue();
      assertThat(Fixtures.filesIn(folder, "")).containsExactly(inUse, file);
    }
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "has no SIGTERM")
  void aTerminatedRunFinishesWritingFirst() throws Exception {
    Path file = folder.resolve("file");
    endWhileWriting(file, ProcessHandle::destroy);
    assertThat(Fixtures.filesIn(folder, "")).containsExactly(file);
    assertThat(file).hasContent("after");
  }

  private static void endWhileWriting(Path file, Consumer<ProcessHandle> end) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String path = System.getProperty("java.class.path");
    Process process =
        new ProcessBuilder(java, "-cp", path, Victim.class.getName(), file.toString()).start();
    assertThat(process.getInputStream().read()).isEqualTo('!');
    end.accept(process.toHandle());
    assertThat(process.waitFor()).isNotZero();
  }

  /** Text that is not ready until it is told. */
  private record SlowText(CompletableFuture<Boolean> told) implements CharSequence {
    private static final String TEXT = "after";

    @Override
    public String toString() {
      System.out.println('!');
      told.join();
      return TEXT;
    }

    @Override
    public int length() {
      return TEXT.length();
    }

    @Override
    public char charAt(int index) {
      return TEXT.charAt(index);
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return TEXT.subSequence(start, end);
    }
  }

  /** Stops between the draft and its renaming, until it is told to end, and then goes on slowly. */
  static final class Victim {
    private Victim() {}

    public static void main(String[] arguments) {
      CompletableFuture<Boolean> told = new CompletableFuture<>();
      Runtime.getRuntime()
          .addShutdownHook(
              new Thread(() -> told.completeOnTimeout(true, 200, TimeUnit.MILLISECONDS)));
      Batch batch = new Batch(new Diagnostics());
      Path file = Path.of(arguments[0]);
      batch.write(file, "draft");
      batch.write(file, new SlowText(told));
      batch.commit();
    }
  }
}
