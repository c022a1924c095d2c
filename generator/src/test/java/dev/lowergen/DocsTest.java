package dev.lowergen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.eval.Rules;
import dev.lowergen.runtime.text.GraphText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps the manual true. */
class DocsTest {
  private static final Path DOCS = Path.of("../docs");

  private static String page(String name) throws IOException {
    return Files.readString(DOCS.resolve(name));
  }

  @Test
  void everyExampleOfTheLanguageEvaluates() throws IOException {
    String text = page("language.md") + page("../README.md");
    List<String> examples =
        Pattern.compile("(?s)```tablegen\n(.*?)```")
            .matcher(text)
            .results()
            .map(r -> r.group(1))
            .toList();
    assertThat(examples)
        .isNotEmpty()
        .allSatisfy(
            spec -> assertThat(Fixtures.load(Source.of("example", spec)).targets()).isNotEmpty());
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

  @Test
  void theExampleGraphIsWrittenAsItIsRead() throws IOException {
    String graph = page("graphs.md").replaceFirst("(?s).*```dag\n(.*?)```.*", "$1");
    assertThat(GraphText.parse(graph)).hasToString(graph);
  }
}
