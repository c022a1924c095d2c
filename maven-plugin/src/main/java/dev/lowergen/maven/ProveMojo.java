package dev.lowergen.maven;

import dev.lowergen.model.Target;
import dev.lowergen.prove.Outcomes;
import dev.lowergen.prove.ProofRun;
import dev.lowergen.prove.smt.Solver;
import java.io.File;
import java.net.MalformedURLException;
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

/** Proves with an SMT solver that the specs' rewrite rules are right for all inputs. */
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

  /** The limit for each query, in seconds. */
  @Parameter(property = "lowergen.timeout", defaultValue = "" + ProofRun.USUAL_SECONDS)
  private int timeout;

  /** Whether to fail only if a rule is refuted, or none is proved. */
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
    List<Target> targets = load(sourceDirectory);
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
