package dev.lowergen.maven;

import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.pipeline.Loader;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** What all goals share: choosing and loading specs, and logging the messages about them. */
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
abstract class SpecMojo extends AbstractMojo {

  /**
   * Patterns for the specs, relative to the source directory; by default every .ltd file. A file
   * that another of them includes is not a spec.
   */
  @Parameter(property = "lowergen.includes")
  private List<String> includes = List.of();

  /** Patterns for files to leave out, relative to the source directory. */
  @Parameter(property = "lowergen.excludes")
  private List<String> excludes = List.of();

  /**
   * Values for the specs' fields, as the command line's -D gives them. Each is an element that has
   * the field's name, and holds its value.
   */
  @Parameter private Map<String, @Nullable String> fields = Map.of();

  /** Whether to skip the goal. An output folder is still added to the project's sources. */
  @Parameter(property = "lowergen.skip", defaultValue = "false")
  private boolean skip;

  /** Whether a warning fails the build. After a warning about a spec, no file is written. */
  @Parameter(property = "lowergen.warningsAsErrors", defaultValue = "false")
  private boolean warningsAsErrors;

  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  MavenProject project;

  @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
  MojoExecution execution;

  final Diagnostics diagnostics = new Diagnostics();

  /** Tells the project what it must know even if the goal is skipped, or fails. */
  void configureProject() {}

  abstract void run() throws MojoFailureException;

  @Override
  public final void execute() throws MojoFailureException {
    configureProject();
    if (skip) {
      getLog().info("Skipped");
      return;
    }
    try {
      run();
      stopOnMistake();
    } catch (OutOfMemoryError e) {
      throw new MojoFailureException("out of memory; give Maven more with -Xmx in MAVEN_OPTS");
    } finally {
      diagnostics.all().forEach(this::log);
    }
  }

  /** The specs that {@code includes} and {@code excludes} choose in a folder. */
  final List<Path> specsIn(SpecFolder folder) {
    return folder.specs(includes, excludes, diagnostics);
  }

  /** With no specs, the values for fields are not reported as unused. */
  final Loader loader(List<Path> specs) {
    Map<String, String> texts = new TreeMap<>();
    // Maven gives null for an empty element.
    fields.forEach((name, text) -> texts.put(name, text == null ? "" : text));
    return Loader.of(specs.isEmpty() ? Map.of() : texts, diagnostics);
  }

  /** A relative path means one in the module, wherever Maven was started. */
  final Path pathOf(File file) {
    return project.getBasedir().toPath().resolve(file.toPath()).normalize();
  }

  /**
   * Maven's summary is all that some see of a build, so it repeats the first message's headline.
   */
  final void stopOnMistake() throws MojoFailureException {
    List<Diagnostic> fatal =
        diagnostics.all().stream()
            .filter(message -> message.isError() || warningsAsErrors)
            .toList();
    if (!fatal.isEmpty()) {
      Diagnostic first =
          fatal.stream().filter(Diagnostic::isError).findFirst().orElse(fatal.get(0));
      throw new MojoFailureException(
          (diagnostics.hasErrors() ? "" : "warningsAsErrors is set: ")
              + first.span()
              + ": "
              + first.message()
              + (fatal.size() > 1 ? "\n(the first of " + fatal.size() + " messages above)" : ""));
    }
  }

  private void log(Diagnostic message) {
    String text = message.toString().stripTrailing();
    if (message.isError() || warningsAsErrors) {
      getLog().error(text);
    } else {
      getLog().warn(text);
    }
  }
}
