package dev.lowergen.maven;

import dev.lowergen.emit.Generation;
import dev.lowergen.output.OutputPlan;
import dev.lowergen.output.Owner;
import java.io.File;
import java.nio.file.Path;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/**
 * Fails if a checked-in generated file is stale, missing or orphaned, and names the command that
 * mends it.
 */
@Mojo(name = "check-generated", defaultPhase = LifecyclePhase.PROCESS_SOURCES, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public final class CheckGeneratedMojo extends SpecMojo {
  /** The folder of the specs. */
  @Parameter(
      property = "lowergen.sourceDirectory",
      defaultValue = "${project.basedir}/src/main/lowergen")
  private File sourceDirectory;

  /**
   * The source root of the checked-in files. Every generated file under it must come from this
   * execution; hand-written ones are left alone.
   */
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
    Generation generation = generate(sourceDirectory);
    Path output = pathOf(outputDirectory);
    // The ledger is not asked: a fresh clone has none, and must get the same verdict.
    Owner owner = Owner.ofAllUnder(output, diagnostics);
    OutputPlan plan = OutputPlan.of(output, generation, owner, diagnostics);
    if (mend) {
      apply(plan, output);
      writeStarters(generation, project.getBuild().getSourceDirectory());
    } else {
      plan.check(MendingCommand.of(session, project, execution));
      stopOnMistake();
      getLog().info("Up to date: " + output);
    }
  }
}
