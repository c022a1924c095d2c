package dev.lowergen.diagnostic;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What the manual says of a code. The build puts those pages beside this class.
 *
 * @param title its line in a table of codes, as plain text
 * @param description the first paragraph of its section, or else the title
 * @param markdown its section, or else its line, and how to allow it
 */
record CodeHelp(String title, String description, String markdown) {
  /** The links lead to other pages of the manual, which the reader does not have. */
  private static final String PAGES =
      (page("messages.md") + page("checks.md")).replaceAll("\\[([^\\]]+)]\\([\\w./#-]+\\)", "$1");

  static CodeHelp of(Code code) {
    String line =
        find("(?m)^\\|[^|\\n]*`" + code + "`[^|\\n]*\\| (.*) \\|$").orElse(code.toString());
    String section = find("(?ms)^### `" + code + "`\\n\\n(.*?)\\n*(?:^##|\\z)").orElse(line + ".");
    String allowing =
        code.severity() == Severity.WARNING
            ? "\n\nIf this is meant, write `// lowergen: allow "
                + code
                + "` on the line or above it."
            : "";
    return new CodeHelp(
        plain(line),
        plain(section.replaceFirst("(?s)\\n\\n.*", "").replace('\n', ' ')),
        section + allowing);
  }

  String text() {
    return plain(markdown.replaceAll("(?m)^```.*\\n?", ""));
  }

  private static String plain(String markdown) {
    return markdown.replace("`", "");
  }

  private static Optional<String> find(String pattern) {
    return Pattern.compile(pattern).matcher(PAGES).results().findFirst().map(hit -> hit.group(1));
  }

  private static String page(String name) {
    try (InputStream in = requireNonNull(CodeHelp.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
