package dev.lowergen.maven;

import java.io.File;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/**
 * Takes the place of generate in a project that commits its generated code. It fails if a file in
 * src/main/generated is stale, missing or no longer generated, and names the command that mends it.
 * It does not add that folder to the project's sources.
 */
@Mojo(name = "check-generated", defaultPhase = LifecyclePhase.PROCESS_SOURCES, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public final class CheckGeneratedMojo extends GeneratingMojo {
  /** The folder of the specs. */
  @Parameter(
      property = "lowergen.sourceDirectory",
      defaultValue = "${project.basedir}/src/main/lowergen")
  private File sourceDirectory;

  /** The source root of the checked-in files. Hand-written ones may share it. */
  @Parameter(
      property = "lowergen.outputDirectory",
      defaultValue = "${project.basedir}/src/main/generated")
  private File outputDirectory;

  /** Whether to bring the files up to date instead of failing. */
  @Parameter(property = "lowergen.mend", defaultValue = "false")
  private boolean mend;

  @Parameter(defaultValue = "${session}", readonly = true, required = true)
  private MavenSession session;

  @Override
  void run() throws MojoFailureException {
    if (mend) {
      update(sourceDirectory, outputDirectory, project.getBuild().getSourceDirectory());
    } else {
      check(sourceDirectory, outputDirectory, MendingCommand.of(session, project, execution));
    }
  }
}
