package dev.lowergen.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.gson.Gson;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** Puts the page together. */
public final class ReportWriter {
  /** What each report has among its first lines, and no file of the user's. */
  private static final String MARK = "<meta name=\"generator\" content=\"lowergen\">";

  private static final List<String> SCRIPTS =
      List.of(
          "state.js",
          "search.js",
          "matrix.js",
          "moves.js",
          "lists.js",
          "messages.js",
          "explanation.js",
          "controls.js");

  private ReportWriter() {}

  /** Whether a file with these first lines is a report. */
  public static boolean isReport(String head) {
    return head.startsWith("<!DOCTYPE html>") && head.contains(MARK);
  }

  /** The page for all defs of a spec, which opens on one of them. */
  public static String of(Spec spec, Target opening, List<Diagnostic> messages) {
    // Gson escapes <, > and &, so no text of the spec can end the element that holds it.
    String data = new Gson().toJson(PageData.of(spec, opening, messages));
    return resource("report.html")
        .replace("/* style */", resource("report.css"))
        .replace(
            "/* script */", SCRIPTS.stream().map(ReportWriter::resource).collect(joining("\n")))
        .replace("/* data */", data);
  }

  private static String resource(String name) {
    try (InputStream in = requireNonNull(ReportWriter.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
