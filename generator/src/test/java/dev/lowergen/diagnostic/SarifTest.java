package dev.lowergen.diagnostic;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SarifTest {
  private static final Span PLACE = Source.of("a.ltd", "def A;").lines().get(0);

  private static JsonObject run(Diagnostic diagnostic) {
    return first(
        JsonParser.parseString(Sarif.write(List.of(diagnostic))).getAsJsonObject(), "runs");
  }

  private static JsonObject first(JsonObject owner, String list) {
    return owner.getAsJsonArray(list).get(0).getAsJsonObject();
  }

  private static JsonObject rule(Code code) {
    JsonObject tool = run(new Diagnostic(code, PLACE, "m")).getAsJsonObject("tool");
    return first(tool.getAsJsonObject("driver"), "rules");
  }

  private static String text(JsonObject owner, String key) {
    return owner.getAsJsonObject(key).get("text").getAsString();
  }

  /** A code that the manual's tables lack would be described by its name alone. */
  @ParameterizedTest
  @EnumSource(Code.class)
  void everyRuleHasWhatCodeScanningRequires(Code code) {
    JsonObject rule = rule(code);
    for (String key : List.of("shortDescription", "fullDescription")) {
      assertThat(text(rule, key)).contains(" ").hasSizeLessThan(1024).doesNotContain("`", "](");
    }
    assertThat(text(rule, "help")).contains(" ").doesNotContain("###");
  }

  @Test
  void theHelpOfACheckIsItsSectionOfTheManual() {
    JsonObject rule = rule(Code.INEXACT_PROMOTION);
    assertThat(text(rule, "shortDescription")).isEqualTo("A promotion that changes results");
    assertThat(rule.getAsJsonObject("help").get("markdown").getAsString())
        .containsSubsequence("The promotion works", "```diff", "lowergen: allow inexact-promotion");
  }

  @Test
  void theMessageLinksToEachRelatedLocation() {
    Diagnostic diagnostic =
        new Diagnostic(Code.CYCLE, PLACE, "m").withNote(PLACE, "in [a]").withNote(PLACE, "here");
    JsonObject result = first(run(diagnostic), "results");
    assertThat(text(result, "message")).isEqualTo("m\n[in \\[a\\]](1)\n[here](2)");
    assertThat(result.getAsJsonArray("relatedLocations"))
        .map(location -> location.getAsJsonObject().get("id").getAsInt())
        .containsExactly(1, 2);
  }
}
