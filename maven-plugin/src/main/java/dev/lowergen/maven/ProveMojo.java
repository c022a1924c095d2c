package dev.lowergen.maven;

import dev.lowergen.model.Target;
import dev.lowergen.pipeline.Loader;
import dev.lowergen.pipeline.Purpose;
import dev.lowergen.prove.Outcomes;
import dev.lowergen.prove.ProofRun;
import dev.lowergen.prove.smt.Solver;
import java.io.File;
import java.net.MalformedURLException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.codehaus.plexus.classworlds.realm.ClassRealm;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.resolution.ArtifactResult;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.DependencyResolutionException;

/**
 * Proves with an SMT solver that the specs' rewrite rules and instruction patterns are right for
 * all inputs, and fails with a counterexample if one is wrong. It downloads Z3 when it first runs.
 */
@Mojo(name = "prove", defaultPhase = LifecyclePhase.TEST, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public final class ProveMojo extends SpecMojo {
  /** It is no dependency of the plugin, so that only this goal downloads it. */
  private static final String SOLVER = "tools.aqua:z3-turnkey:4.14.1";

  /** The folder of the specs. */
  @Parameter(
      property = "lowergen.sourceDirectory",
      defaultValue = "${project.basedir}/src/main/lowergen")
  private File sourceDirectory;

  /** The most seconds that the solver gets for one query. A rule that needs more is undecided. */
  @Parameter(property = "lowergen.timeout", defaultValue = "" + ProofRun.USUAL_SECONDS)
  private int timeout;

  /** Whether an undecided rule passes. The goal still fails if one is wrong, or none is proved. */
  @Parameter(property = "lowergen.allowUndecided", defaultValue = "false")
  private boolean allowUndecided;

  @Parameter(defaultValue = "${repositorySystemSession}", readonly = true, required = true)
  private RepositorySystemSession session;

  @Inject private RepositorySystem repositories;

  @Override
  void run() throws MojoFailureException {
    if (timeout < 1) {
      throw new MojoFailureException("timeout takes a positive number");
    }
    List<Target> targets = load();
    if (targets.isEmpty() && project.getPackaging().equals("pom")) {
      getLog().info("No specs in " + pathOf(sourceDirectory));
      return;
    }
    Outcomes outcomes = new ProofRun(solver(), Duration.ofSeconds(timeout)).rules(targets);
    outcomes.reportTo(diagnostics);
    getLog().info(outcomes.summary("rule"));
    stopOnMistake();
    if (!outcomes.passes(allowUndecided)) {
      throw new MojoFailureException(
          outcomes.undecided().isEmpty()
              ? "no rule to prove in " + pathOf(sourceDirectory)
              : outcomes.summary("rule") + "; raise timeout, or set allowUndecided");
    }
  }

  /** Gives the defs of all specs and enough combinations to have every rule, or fails. */
  private List<Target> load() throws MojoFailureException {
    List<Path> specs = specsIn(new SpecFolder(pathOf(sourceDirectory)));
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

  /** Downloads Z3 if need be, and puts it on the plugin's class path. */
  private Solver solver() throws MojoFailureException {
    ClassRealm plugin = execution.getMojoDescriptor().getPluginDescriptor().getClassRealm();
    CollectRequest request =
        new CollectRequest(
            new Dependency(new DefaultArtifact(SOLVER), "runtime"),
            project.getRemotePluginRepositories());
    try {
      for (ArtifactResult jar :
          repositories
              .resolveDependencies(session, new DependencyRequest(request, null))
              .getArtifactResults()) {
        plugin.addURL(jar.getArtifact().getFile().toURI().toURL());
      }
    } catch (DependencyResolutionException | MalformedURLException e) {
      throw new MojoFailureException("no solver: " + e.getMessage(), e);
    }
    return Solver.find().orElseThrow();
  }
}
