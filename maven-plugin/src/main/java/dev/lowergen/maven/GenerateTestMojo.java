package dev.lowergen.maven;

import java.io.File;
import java.nio.file.Path;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/**
 * Like generate, for specs that only tests use. It reads src/test/lowergen, and adds the classes to
 * the project's test sources.
 */
@Mojo(
    name = "generate-test",
    defaultPhase = LifecyclePhase.GENERATE_TEST_SOURCES,
    threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public final class GenerateTestMojo extends GeneratingMojo {
  /** The folder of the specs that only tests use. */
  @Parameter(
      property = "lowergen.testSourceDirectory",
      defaultValue = "${project.basedir}/src/test/lowergen")
  private File testSourceDirectory;

  /** The test source root to write under. */
  @Parameter(
      property = "lowergen.testOutputDirectory",
      defaultValue = "${project.build.directory}/generated-test-sources/lowergen")
  private File testOutputDirectory;

  @Override
  void configureProject() {
    project.addTestCompileSourceRoot(pathOf(testOutputDirectory).toString());
  }

  @Override
  boolean mayLackSpecs(Path sources) {
    return sources.equals(pathOf(new File("src/test/lowergen")));
  }

  @Override
  void run() throws MojoFailureException {
    update(testSourceDirectory, testOutputDirectory, project.getBuild().getTestSourceDirectory());
  }
}
