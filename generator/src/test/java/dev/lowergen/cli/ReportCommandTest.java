package dev.lowergen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportCommandTest {
  private static final String FAULTY =
      "addRegisterClass(i32, R);\nsetOperationAction(CTPOP, i32, Promote); // </script><!-- /* script */\n";

  @Test
  void showsAFaultyTableOnOnePageThatNeedsNothingElse(@TempDir Path folder) throws IOException {
    Path spec = Files.writeString(folder.resolve("a.ltd"), FAULTY);
    Path page = folder.resolve("a.html");
    assertThat(Run.of("report", spec, "-o", page))
        .isEqualTo(
            new Run(0, page + ": 1 def, 1 error and 0 warnings" + System.lineSeparator(), ""));
    String html = Files.readString(page);
    assertThat(html)
        .contains("no-destination", "\\u003c/script\\u003e\\u003c!-- /* script */")
        .doesNotContain("<!--", "http:", "https:", "src=", "href=", folder.toString());

    assertThat(Run.of("report", spec, "-o", page).status()).isZero();
    assertThat(page).content(UTF_8).isEqualTo(html);
  }

  @Test
  void overwritesNothingButAReport(@TempDir Path folder) throws IOException {
    Path spec = Files.writeString(folder.resolve("a.ltd"), FAULTY);
    String text = "A report has <meta name=\"generator\" content=\"lowergen\">.";
    Path notes = Files.writeString(folder.resolve("notes"), text);
    Run run = Run.of("report", spec, "-o", notes);
    assertThat(run.status()).isOne();
    assertThat(run.err()).contains("add --force");
    assertThat(notes).hasContent(text);
    assertThat(Run.of("report", spec, "-o", notes, "--force").status()).isZero();
  }

  @Test
  void pointsFromADumpToImport(@TempDir Path folder) throws IOException {
    Path dump = Files.writeString(folder.resolve("a.tables"), "legal i32\n");
    assertThat(Run.of("report", dump, "-o", folder.resolve("a.html")).err())
        .contains("is a dump; 'import' makes a spec of it");
  }
}
