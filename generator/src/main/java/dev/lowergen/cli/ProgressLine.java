package dev.lowergen.cli;

import java.io.Console;
import java.io.PrintWriter;
import java.io.Writer;

/** A line that shows how far some work has come, and is wiped when that ends. */
final class ProgressLine implements AutoCloseable {
  private final String title;
  private final PrintWriter screen;
  private String shown = "";

  ProgressLine(String title, PrintWriter screen) {
    this.title = title;
    this.screen = screen;
  }

  /** One that shows nothing if the output goes to a file or a pipe. */
  @SuppressWarnings("SystemConsoleNull") // It can be null before Java 22.
  static ProgressLine onTerminal(String title) {
    Console console = System.console();
    return new ProgressLine(
        title,
        console != null && isTerminal(console)
            ? console.writer()
            : new PrintWriter(Writer.nullWriter()));
  }

  /** From Java 22 on there can be a console without a terminal, and a new method tells. */
  private static boolean isTerminal(Console console) {
    try {
      return (boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException beforeJava22) {
      return true;
    }
  }

  void show(double fraction) {
    write(title + ": " + (int) (100 * fraction) + "%");
  }

  @Override
  public void close() {
    write(" ".repeat(shown.length()));
  }

  private void write(String text) {
    if (!text.equals(shown)) {
      screen.print(text + "\r");
      screen.flush();
      shown = text;
    }
  }
}
