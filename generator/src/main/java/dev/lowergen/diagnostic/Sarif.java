package dev.lowergen.diagnostic;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;

/** Writes messages as SARIF 2.1.0, which code review tools read. */
public final class Sarif {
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
    rule.add("defaultConfiguration", object("level", code.severity().toString()));
    return rule;
  }

  private static JsonObject result(Diagnostic diagnostic) {
    JsonObject result = object("ruleId", diagnostic.code().toString());
    result.addProperty("level", diagnostic.code().severity().toString());
    result.add("message", message(diagnostic.message()));
    result.add("locations", array(location(diagnostic.span())));
    JsonArray related = new JsonArray();
    for (Diagnostic.Note note : diagnostic.notes()) {
      JsonObject location = location(note.span());
      location.addProperty("id", related.size());
      location.add("message", message(note.message()));
      related.add(location);
    }
    result.add("relatedLocations", related);
    return result;
  }

  /** In SARIF, brackets would start a link, and braces a placeholder. */
  private static JsonObject message(String text) {
    return object("text", text.replaceAll("[\\[\\]\\\\]", "\\\\$0").replaceAll("[{}]", "$0$0"));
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
