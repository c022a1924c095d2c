package dev.lowergen.maven;

import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Prose;
import dev.lowergen.emit.Generation;
import dev.lowergen.emit.JavaPackages;
import dev.lowergen.eval.FieldValues;
import dev.lowergen.output.OutputPlan;
import dev.lowergen.output.TextFiles;
import dev.lowergen.pipeline.Pipeline;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import javax.inject.Inject;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.build.BuildContext;
import org.jspecify.annotations.Nullable;

/** What all goals share: choosing specs, generating in memory, and logging the messages. */
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
abstract class SpecMojo extends AbstractMojo {

  /**
   * The package of the classes. Without it, a spec's package is its folder under the source
   * directory, or the project's group for a spec at the top.
   */
  @Parameter(property = "lowergen.packageName")
  private @Nullable String packageName;

  /**
   * Patterns for the specs, relative to the source directory; by default every .ltd file. A file
   * that another of them includes is not a spec.
   */
  @Parameter(property = "lowergen.includes")
  private List<String> includes = List.of();

  /** Patterns for files to leave out, relative to the source directory. */
  @Parameter(property = "lowergen.excludes")
  private List<String> excludes = List.of();

  /** Values for the specs' fields, by their names, as the command line's -D gives them. */
  @Parameter private Map<String, @Nullable String> fields = Map.of();

  /** Whether to read and write nothing. */
  @Parameter(property = "lowergen.skip", defaultValue = "false")
  private boolean skip;

  /** Whether to fail, and write nothing, on a warning. */
  @Parameter(property = "lowergen.warningsAsErrors", defaultValue = "false")
  private boolean warningsAsErrors;

  /**
   * Whether to also write a subclass of each family's stubs among the hand-written sources, unless
   * it is there.
   */
  @Parameter(property = "lowergen.starter", defaultValue = "false")
  private boolean starter;

  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  MavenProject project;

  @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
  MojoExecution execution;

  @Inject private BuildContext ide;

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

  /** Generates in memory, or fails. */
  final Generation generate(File sourceDirectory) throws MojoFailureException {

    SpecFolder folder = new SpecFolder(pathOf(sourceDirectory));
    List<Path> specs = folder.specs(includes, excludes, diagnostics);
    if (specs.isEmpty()) {
      getLog().info("No specs in " + folder.root());
    }
    Map<String, List<Path>> packages = folder.byPackage(specs, packageName, project.getGroupId());
    for (String name : packageName != null ? Set.of(packageName) : packages.keySet()) {
      Optional<String> objection = JavaPackages.objection(name);
      if (objection.isPresent()) {
        throw new MojoFailureException("packageName " + objection.get());
      }
    }
    Map<String, String> texts = new TreeMap<>();
    // Maven gives null for an empty element.
    fields.forEach((name, text) -> texts.put(name, text == null ? "" : text));
    FieldValues given = FieldValues.of(texts, diagnostics);
    Generation generation = Pipeline.generate(packages, given, diagnostics);
    stopOnMistake();
    return generation;
  }

  /** Carries out a plan, unless there has been a mistake. */
  final void apply(OutputPlan plan, Path output) throws MojoFailureException {
    stopOnMistake();
    List<Path> touched = plan.apply();
    if (!touched.isEmpty()) {
      ide.refresh(output.toFile());
      getLog().info("Wrote or deleted " + Prose.count(touched.size(), "file") + " in " + output);
    } else if (!diagnostics.hasErrors()) {
      getLog().info("Nothing to change in " + output);
    }
  }

  /** Writes the starter subclasses, if they were asked for. */
  final void writeStarters(Generation generation, String sourceRoot) throws MojoFailureException {
    stopOnMistake();
    if (!starter) {
      return;
    }
    Path root = pathOf(new File(sourceRoot));
    for (Path file : TextFiles.writeMissing(root, generation.starters(), diagnostics)) {
      ide.refresh(file.toFile());
      getLog().info("Wrote " + file + ", which is yours to edit");
    }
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
