package dev.lowergen.diagnostic;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;

/** Writes messages as SARIF 2.1.0, which code review tools read. */
public final class Sarif {
  /** GitHub takes 1,024 characters. */
  private static final int LONGEST_DESCRIPTION = 1_000;

  private Sarif() {}

  public static String write(List<Diagnostic> diagnostics) {
    JsonArray rules = new JsonArray();
    diagnostics.stream().map(Diagnostic::code).distinct().sorted().forEach(c -> rules.add(rule(c)));
    JsonObject driver = object("name", "lowergen");
    driver.add("rules", rules);

    JsonArray results = new JsonArray();
    diagnostics.forEach(diagnostic -> results.add(result(diagnostic)));
    JsonObject run = object("columnKind", "unicodeCodePoints");
    run.add("tool", object("driver", driver));
    run.add("results", results);

    JsonObject log = object("version", "2.1.0");
    log.addProperty("$schema", "https://json.schemastore.org/sarif-2.1.0.json");
    log.add("runs", array(run));
    return new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(log) + "\n";
  }

  private static JsonObject rule(Code code) {
    JsonObject rule = object("id", code.toString());
    CodeHelp help = CodeHelp.of(code);
    rule.addProperty("name", code.toString());
    rule.add("shortDescription", description(help.title()));
    rule.add("fullDescription", description(help.description()));
    JsonObject texts = object("text", withoutPlaceholders(help.text()));
    texts.addProperty("markdown", withoutPlaceholders(help.markdown()));
    rule.add("help", texts);
    rule.add("properties", object("problem.severity", code.severity().toString()));
    rule.add("defaultConfiguration", object("level", code.severity().toString()));
    return rule;
  }

  private static JsonObject description(String text) {
    return object("text", withoutPlaceholders(Prose.clip(text, LONGEST_DESCRIPTION)));
  }

  private static JsonObject result(Diagnostic diagnostic) {
    JsonObject result = object("ruleId", diagnostic.code().toString());
    result.addProperty("level", diagnostic.severity().toString());
    // GitHub shows a related location only where the message links to it.
    StringBuilder message = new StringBuilder(literal(diagnostic.message()));
    JsonArray related = new JsonArray();
    for (Diagnostic.Note note : diagnostic.notes()) {
      JsonObject location = location(note.span());
      int id = related.size() + 1;
      location.addProperty("id", id);
      location.add("message", object("text", literal(note.message())));
      message.append("\n[" + literal(note.message()) + "](" + id + ")");
      related.add(location);
    }
    result.add("message", object("text", message.toString()));
    result.add("locations", array(location(diagnostic.span())));
    result.add("relatedLocations", related);
    return result;
  }

  /** In SARIF, brackets would start a link, and braces a placeholder. */
  private static String literal(String text) {
    return withoutPlaceholders(text.replaceAll("[\\[\\]\\\\]", "\\\\$0"));
  }

  private static String withoutPlaceholders(String text) {
    return text.replaceAll("[{}]", "$0$0");
  }

  private static JsonObject location(Span span) {
    JsonObject place = object("artifactLocation", object("uri", uri(span.source().name())));
    if (span.hasLine()) {
      JsonObject region = new JsonObject();
      region.addProperty("startLine", span.line());
      region.addProperty("startColumn", span.column());
      region.addProperty("endLine", span.after().line());
      region.addProperty("endColumn", span.after().column());
      place.add("region", region);
    }
    return object("physicalLocation", place);
  }

  /** Relative to the working directory where it can be, since reviews match files by that path. */
  private static String uri(String name) {
    Path here = Path.of("").toAbsolutePath();
    Path file = here.resolve(name).normalize();
    URI uri = here.toUri().relativize(file.toUri());
    // In a relative reference, a colon would end a scheme.
    return uri.isAbsolute() ? uri.toASCIIString() : uri.toASCIIString().replace(":", "%3A");
  }

  private static JsonObject object(String key, String value) {
    JsonObject object = new JsonObject();
    object.addProperty(key, value);
    return object;
  }

  private static JsonObject object(String key, JsonObject value) {
    JsonObject object = new JsonObject();
    object.add(key, value);
    return object;
  }

  private static JsonArray array(JsonObject only) {
    JsonArray array = new JsonArray();
    array.add(only);
    return array;
  }
}
