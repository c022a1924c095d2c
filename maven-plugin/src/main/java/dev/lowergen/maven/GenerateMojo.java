package dev.lowergen.maven;

import java.io.File;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/**
 * Checks the specs in src/main/lowergen, generates their look-up classes and lowering stubs, and
 * adds those to the project's sources. It writes only the files that differ, and deletes those that
 * it no longer generates. The project needs dev.lowergen:lowergen-runtime as a dependency.
 */
@Mojo(name = "generate", defaultPhase = LifecyclePhase.GENERATE_SOURCES, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public final class GenerateMojo extends GeneratingMojo {
  /** The folder of the specs. */
  @Parameter(
      property = "lowergen.sourceDirectory",
      defaultValue = "${project.basedir}/src/main/lowergen")
  private File sourceDirectory;

  /** The source root to write under. */
  @Parameter(
      property = "lowergen.outputDirectory",
      defaultValue = "${project.build.directory}/generated-sources/lowergen")
  private File outputDirectory;

  @Override
  void configureProject() {
    project.addCompileSourceRoot(pathOf(outputDirectory).toString());
  }

  @Override
  void run() throws MojoFailureException {
    update(sourceDirectory, outputDirectory, project.getBuild().getSourceDirectory());
  }
}
