package dev.lowergen.diagnostic;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/** Work to the depth of {@link Limit#NESTING} can take more than the 1 MB that a thread has. */
public final class DeepStack {
  private static final long BYTES = 16 << 20;

  private DeepStack() {}

  /** Does some work on a thread that has room for it, and waits for that. */
  public static <T> T run(Supplier<T> work) {
    Executor ownStack = task -> new Thread(null, task, "lowergen", BYTES).start();
    try {
      return CompletableFuture.supplyAsync(work, ownStack).join();
    } catch (CompletionException wrapped) {
      if (wrapped.getCause() instanceof Error error) {
        throw error;
      }
      throw (RuntimeException) requireNonNull(wrapped.getCause());
    }
  }
}
