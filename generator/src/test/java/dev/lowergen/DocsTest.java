package dev.lowergen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.eval.rules.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps the manual complete. Its examples are run by samples/manual. */
class DocsTest {
  private static final Path DOCS = Path.of("../docs");

  private static String page(String name) throws IOException {
    return Files.readString(DOCS.resolve(name));
  }

  @Test
  void everyRuleCodeAndLimitIsDescribed() throws IOException {
    assertThat(page("language.md"))
        .contains(Rules.names().stream().map(rule -> "`" + rule).toList());
    assertThat(page("messages.md") + page("checks.md"))
        .contains(Stream.of(Code.values()).map(code -> "`" + code + "`").toList());
    assertThat(page("messages.md"))
        .contains(
            Stream.of(Limit.values())
                .map(l -> String.format(Locale.ROOT, "| %,d |", l.value()))
                .toList());
  }
}
