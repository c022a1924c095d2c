package dev.lowergen.maven;

import dev.lowergen.emit.Generation;
import dev.lowergen.output.OutputPlan;
import java.io.File;
import java.nio.file.Path;
import org.apache.maven.plugin.MojoFailureException;

/**
 * A goal that brings an output folder up to date. It keeps no cache of its input: it generates in
 * memory every time, and touches only the files whose bytes differ.
 */
abstract class GeneratingMojo extends SpecMojo {
  final void update(File sourceDirectory, File outputDirectory, String handWritten)
      throws MojoFailureException {
    Generation generation = generate(sourceDirectory);

    Path output = pathOf(outputDirectory);
    Ledger ledger =
        Ledger.read(
            project.getBasedir().toPath(),
            pathOf(new File(project.getBuild().getDirectory())),
            execution.getGoal() + "@" + execution.getExecutionId(),
            diagnostics);
    OutputPlan plan = OutputPlan.of(output, generation, ledger.owner(), diagnostics);
    plan.warn();
    apply(plan, output);
    ledger.record(
        generation.sources().stream().map(source -> output.resolve(source.path())).toList());
    writeStarters(generation, handWritten);
  }
}
