package dev.lowergen.maven;

import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Prose;
import dev.lowergen.emit.Generation;
import dev.lowergen.emit.family.JavaPackages;
import dev.lowergen.model.Target;
import dev.lowergen.output.Execution;
import dev.lowergen.output.OutputFolder;
import dev.lowergen.output.TextFiles;
import dev.lowergen.pipeline.Loader;
import dev.lowergen.pipeline.Pipeline;
import dev.lowergen.pipeline.Purpose;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import javax.inject.Inject;
import org.apache.maven.model.Build;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.build.BuildContext;
import org.jspecify.annotations.Nullable;

/**
 * What all goals share. None keeps a cache of its input: it generates in memory every time, and
 * touches only the files whose bytes differ.
 */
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

  /** Whether to fail on a warning, and write nothing if it is about a spec. */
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

  /** Brings an output folder up to date. */
  final void update(File sourceDirectory, File outputDirectory, String handWritten)
      throws MojoFailureException {
    Path output = pathOf(outputDirectory);
    Generation generation = generate(pathOf(sourceDirectory));
    List<Path> touched = open(pathOf(sourceDirectory), output, generation).update();
    if (!touched.isEmpty()) {
      ide.refresh(output.toFile());
      getLog().info("Wrote or deleted " + Prose.count(touched.size(), "file") + " in " + output);
    } else if (!diagnostics.hasErrors()) {
      getLog().info("Nothing to change in " + output);
    }
    stopOnMistake();
    if (starter) {
      writeStarters(generation, pathOf(new File(handWritten)));
    }
  }

  /** Fails unless an output folder is up to date. */
  final void check(File sourceDirectory, File outputDirectory, String mendingCommand)
      throws MojoFailureException {
    Path sources = pathOf(sourceDirectory);
    Path output = pathOf(outputDirectory);
    open(sources, output, generate(sources)).check(mendingCommand);
    stopOnMistake();
    getLog().info("Up to date: " + output);
  }

  /** Fails if there is no spec, unless the module has no use for the goal. */
  private OutputFolder open(Path sources, Path output, Generation generation)
      throws MojoFailureException {
    String id = execution.getExecutionId();
    Execution self =
        new Execution(
            "%s:%s:%s@%s"
                .formatted(project.getGroupId(), project.getArtifactId(), execution.getGoal(), id),
            sources,
            !id.equals("default-cli"),
            output.startsWith(pathOf(new File(project.getBuild().getDirectory()))));
    OutputFolder folder = new OutputFolder(output, generation, Optional.of(self), diagnostics);
    if (generation.packages().isEmpty()) {
      String none = "no spec in " + sources;
      if (Files.exists(sources)) {
        throw new MojoFailureException(none + "; check includes and excludes, or set skip");
      } else if (!project.getPackaging().equals("pom") && !mayLackSpecs(sources)) {
        throw new MojoFailureException(none + ", which does not exist; correct that, or set skip");
      } else if (!folder.isSettled()) {
        throw new MojoFailureException(
            none + ", but generated files in " + output + "; delete them if the specs are gone");
      }
      getLog().info("No specs in " + sources);
    }
    return folder;
  }

  /** Whether the source directory may be missing: a parent may bind a goal for all its modules. */
  boolean mayLackSpecs(Path sources) {
    Build own = project.getOriginalModel().getBuild();
    return sources.equals(pathOf(new File("src/main/lowergen")))
        && (own == null || !own.getPluginsAsMap().containsKey(execution.getPlugin().getKey()));
  }

  /** Generates in memory, or fails. */
  private Generation generate(Path sources) throws MojoFailureException {
    SpecFolder folder = new SpecFolder(sources);
    List<Path> specs = folder.specs(includes, excludes, diagnostics);
    Map<String, List<Path>> packages = folder.byPackage(specs, packageName, project.getGroupId());
    for (String name : packageName != null ? Set.of(packageName) : packages.keySet()) {
      Optional<String> objection = JavaPackages.objection(name);
      if (objection.isPresent()) {
        throw new MojoFailureException("packageName " + objection.get());
      }
    }
    Generation generation = Pipeline.generate(packages, loader(specs));
    stopOnMistake();
    return generation;
  }

  /** Gives the defs of all specs and enough combinations to have every rule, or fails. */
  final List<Target> load(File sourceDirectory) throws MojoFailureException {
    List<Path> specs =
        new SpecFolder(pathOf(sourceDirectory)).specs(includes, excludes, diagnostics);
    Loader loader = loader(specs);
    List<Target> targets =
        specs.stream()
            .flatMap(spec -> loader.load(spec, Purpose.ALL_COMBINATIONS).stream())
            .flatMap(spec -> spec.targetsWithEveryRule().stream())
            .toList();
    loader.given().reportUnused();
    stopOnMistake();
    return targets;
  }

  private Loader loader(List<Path> specs) {
    Map<String, String> texts = new TreeMap<>();
    // Maven gives null for an empty element.
    fields.forEach((name, text) -> texts.put(name, text == null ? "" : text));
    return Loader.of(specs.isEmpty() ? Map.of() : texts, diagnostics);
  }

  private void writeStarters(Generation generation, Path root) {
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
