package dev.lowergen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
  private static final String REPEAT =
      "setOperationAction(ROTL, i32, Expand);\n".repeat(2) + "addRegisterClass(i32, R);";
  private static final String FAULT =
      "addRegisterClass(i32, R);\nsetOperationAction(CTPOP, i32, Promote);\n";

  @Test
  void aWarningFailsOnlyOnRequest(@TempDir Path folder) throws IOException {
    Path spec = Files.writeString(folder.resolve("a.ltd"), REPEAT);
    Run run = Run.of("check", spec);
    assertThat(run.status()).isZero();
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("a.ltd:2:1: warning:", "[repeated-rule]");
    assertThat(Run.of("check", spec, "--warnings-as-errors").status()).isOne();
  }

  @Test
  void aFaultyTableStopsGenerateAndCanStillBeDumped(@TempDir Path folder) throws IOException {
    Path spec = Files.writeString(folder.resolve("a.ltd"), FAULT);
    assertThat(Run.of("check", spec).status()).isOne();
    Run generate = Run.of("generate", spec, "-o", folder.resolve("out"), "--package", "p");
    assertThat(generate.status()).isOne();
    assertThat(generate.err()).contains("[no-destination]");
    assertThat(folder.resolve("out")).doesNotExist();
    Run dump = Run.of("dump", spec);
    assertThat(dump.status()).isZero();
    assertThat(dump.out()).contains("promote CTPOP i32 none");
  }

  @Test
  void aSharedLineIsIdleOnlyIfNoSpecNeedsIt(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("c.ltd"),
        "class C { addRegisterClass(i32, R); setOperationAction(ROTL, i32, Expand); }");
    String include = "include \"c.ltd\"\n";
    Path keeps = Files.writeString(folder.resolve("a.ltd"), include + "def A : C;");
    Path drops =
        Files.writeString(
            folder.resolve("b.ltd"),
            include + "def B : C { setOperationAction(ROTL, i32, Legal); }");
    assertThat(Run.of("check", drops).err()).contains("[overwritten-rule]");
    assertThat(Run.of("check", drops, keeps).err()).isEmpty();
  }

  @Test
  void aRuleThatAnotherValueOfAFieldNeedsIsNotIdle(@TempDir Path folder) throws IOException {
    String rules =
        "setOperationAction(ROTL, i32, Expand); if fast then setOperationAction(ROTL, i32, Legal);";
    Path spec =
        Files.writeString(
            folder.resolve("a.ltd"),
            "def A { bit fast = true; addRegisterClass(i32, R); " + rules + " }");
    assertThat(Run.of("check", spec).err()).contains("[overwritten-rule]");
    assertThat(Run.of("check", spec, "-D", "fast=true").err()).isEmpty();
  }

  @Test
  void textStartsNoLinkOrPlaceholderInSarif(@TempDir Path folder) throws IOException {
    Path spec =
        Files.writeString(
            folder.resolve("#%20.ltd"), "def A; assert false, \"\\\\[a](b) {0} \\\"\";");
    JsonObject run =
        JsonParser.parseString(Run.of("check", spec, "--format", "sarif").out())
            .getAsJsonObject()
            .getAsJsonArray("runs")
            .get(0)
            .getAsJsonObject();
    JsonObject result = run.getAsJsonArray("results").get(0).getAsJsonObject();
    assertThat(result.getAsJsonObject("message").get("text").getAsString())
        .endsWith("\\\\\\[a\\](b) {{0}} \"\n[in def A](1)");
    assertThat(result.get("locations").toString()).contains("/%23%2520.ltd");
  }

  @Test
  void writesSarif(@TempDir Path folder) throws IOException {
    Path spec = Files.writeString(folder.resolve("my cpu.ltd"), REPEAT);
    Run run = Run.of("check", spec, folder.resolve("missing.ltd"), "--format", "sarif");
    assertThat(run.status()).isOne();
    JsonObject log = JsonParser.parseString(run.out()).getAsJsonObject();
    assertThat(log.get("version").getAsString()).isEqualTo("2.1.0");
    assertThat(log.getAsJsonArray("runs").get(0).getAsJsonObject().getAsJsonArray("results"))
        .map(Object::toString)
        .satisfiesExactly(
            missing ->
                assertThat(missing)
                    .contains("\"ruleId\":\"unreadable\",\"level\":\"error\"")
                    .doesNotContain("region"),
            repeat ->
                assertThat(repeat)
                    .contains("\"ruleId\":\"repeated-rule\",\"level\":\"warning\"", "my%20cpu.ltd")
                    .containsSubsequence(
                        "\"startLine\":2,\"startColumn\":1",
                        "relatedLocations",
                        "\"startLine\":1"));
  }
}
