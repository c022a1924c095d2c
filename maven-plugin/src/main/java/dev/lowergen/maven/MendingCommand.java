package dev.lowergen.maven;

import dev.lowergen.output.ShellWords;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;

/** The command that runs a failed check again as it was configured, but to mend the files. */
final class MendingCommand {
  private MendingCommand() {}

  /** It is to be run from the folder that this build was started in. */
  static String of(MavenSession session, MavenProject project, MojoExecution execution) {
    List<String> words = new ArrayList<>(List.of("mvn"));
    MavenExecutionRequest request = session.getRequest();
    String plugin = execution.getGroupId() + ":" + execution.getArtifactId();
    if (session.getProjects().stream().anyMatch(module -> keyOf(module).equals(plugin))) {
      // The plugin is a module of this build, so there is none until it is compiled.
      words.addAll(pomOption(request.getPom()));
      Collections.addAll(words, "compile", "-pl", keyOf(project), "-am");
    } else {
      words.addAll(pomOption(project.getFile()));
      words.add(
          "%s:%s:%s@%s"
              .formatted(
                  plugin, execution.getVersion(), execution.getGoal(), execution.getExecutionId()));
    }
    request.getActiveProfiles().stream()
        .filter(profile -> isInPom(profile, project))
        .forEach(profile -> words.add("-P" + profile));
    request.getInactiveProfiles().forEach(profile -> words.add("-P-" + profile));
    // Other properties may be secrets, which have no place in a log.
    request.getUserProperties().stringPropertyNames().stream()
        .filter(name -> name.startsWith("lowergen.") && !name.equals("lowergen.mend"))
        .sorted()
        .forEach(name -> words.add("-D" + name + "=" + request.getUserProperties().get(name)));
    words.add("-Dlowergen.mend");
    return ShellWords.join(words);
  }

  /** Maven lists the active profiles of settings.xml too, but those need no option. */
  private static boolean isInPom(String profile, MavenProject project) {
    return project.getInjectedProfileIds().entrySet().stream()
        .anyMatch(from -> !from.getKey().equals("external") && from.getValue().contains(profile));
  }

  private static String keyOf(MavenProject module) {
    return module.getGroupId() + ":" + module.getArtifactId();
  }

  private static List<String> pomOption(File pom) {
    Path here = Path.of("").toAbsolutePath();
    Path file = pom.toPath().toAbsolutePath().normalize();
    Path shown = file.startsWith(here) ? here.relativize(file) : file;
    return shown.equals(Path.of("pom.xml"))
        ? List.of()
        : List.of("-f", shown.toString().replace(File.separatorChar, '/'));
  }
}
