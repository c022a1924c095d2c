package dev.lowergen.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.lowergen.syntax.SpecParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class TextMateGrammarTest {
  private static final Path GRAMMAR = Path.of("../editors/textmate/ltd.tmLanguage.json");

  /** The scope of the first rule that matches at the start of a text. */
  private static String scopeOf(String text) throws IOException {
    JsonObject grammar = JsonParser.parseString(Files.readString(GRAMMAR)).getAsJsonObject();
    for (JsonElement each : grammar.getAsJsonArray("patterns")) {
      JsonObject rule = each.getAsJsonObject();
      String pattern = rule.get(rule.has("match") ? "match" : "begin").getAsString();
      if (Pattern.compile(pattern).matcher(text).lookingAt()) {
        return rule.get("name").getAsString();
      }
    }
    return "plain";
  }

  @Test
  void hasEveryKeywordOfTheParser() throws IOException {
    assertThat(SpecParser.keywords()).contains("foreach", "feature");
    for (String keyword : SpecParser.keywords()) {
      assertThat(scopeOf(keyword + " x")).as(keyword).matches("(keyword|storage)\\..*");
    }
  }

  @Test
  void takesAKeywordOfStatementsForANameElsewhere() throws IOException {
    assertThat(scopeOf("type, Expand")).isEqualTo("plain");
  }
}
