package dev.lowergen.maven;

import dev.lowergen.diagnostic.Prose;
import dev.lowergen.emit.Generation;
import dev.lowergen.emit.family.JavaPackages;
import dev.lowergen.output.Execution;
import dev.lowergen.output.OutputFolder;
import dev.lowergen.output.TextFiles;
import dev.lowergen.pipeline.Pipeline;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.inject.Inject;
import org.apache.maven.model.Build;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.codehaus.plexus.build.BuildContext;
import org.jspecify.annotations.Nullable;

/**
 * What the goals that generate Java share. None keeps a cache of its input: it generates in memory
 * every time, and touches only the files whose bytes differ.
 */
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
abstract class GeneratingMojo extends SpecMojo {
  /**
   * The package of the classes. Without it, a spec's package is its folder under the source
   * directory, or the project's group for a spec at the top.
   */
  @Parameter(property = "lowergen.packageName")
  private @Nullable String packageName;

  /**
   * Whether to also write a subclass of the stubs among the hand-written sources, as a start for
   * your handlers. A file that exists is never overwritten.
   */
  @Parameter(property = "lowergen.starter", defaultValue = "false")
  private boolean starter;

  @Inject private BuildContext ide;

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
    List<Path> specs = specsIn(folder);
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

  private void writeStarters(Generation generation, Path root) {
    for (Path file : TextFiles.writeMissing(root, generation.starters(), diagnostics)) {
      ide.refresh(file.toFile());
      getLog().info("Wrote " + file + ", which is yours to edit");
    }
  }
}
