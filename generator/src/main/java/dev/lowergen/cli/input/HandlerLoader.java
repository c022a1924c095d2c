package dev.lowergen.cli.input;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.FileErrors;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.emit.family.JavaNames;
import dev.lowergen.model.Target;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.TargetLowering;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a def's handlers and compiled tables on the user's class path. */
public record HandlerLoader(String classPath, Target target, Diagnostics diagnostics) {

  public Optional<TargetLowering> load(Optional<String> named) {
    try {
      List<Path> roots =
          Pattern.compile(File.pathSeparator).splitAsStream(classPath).map(Path::of).toList();
      // The classes are needed until the command ends, so the loader stays open.
      ClassLoader loader = new URLClassLoader(urls(roots), HandlerLoader.class.getClassLoader());
      List<TargetLowering> found = new ArrayList<>();
      for (String name : named.isPresent() ? List.of(named.get()) : candidates(roots)) {
        instantiate(loader.loadClass(name)).ifPresent(found::add);
      }
      if (found.size() != 1) {
        return fail(
            (found.isEmpty() ? "has no" : "has more than one")
                + " subclass of the stubs of "
                + target.name()
                + " whose public constructor takes the tables; name it with --handlers");
      }
      return CompiledTables.agree(found.get(0).tables(), target)
          ? Optional.of(found.get(0))
          : fail(
              "has other tables or rules for "
                  + target.name()
                  + " than the spec; regenerate and compile them");
    } catch (IOException e) {
      return fail("cannot be read: " + FileErrors.cause(e));
    } catch (ReflectiveOperationException | LinkageError | InvalidPathException e) {
      return fail("cannot be loaded: " + Objects.requireNonNullElse(e.getCause(), e));
    }
  }

  private static URL[] urls(List<Path> roots) throws MalformedURLException {
    URL[] urls = new URL[roots.size()];
    for (int i = 0; i < urls.length; i++) {
      urls[i] = roots.get(i).toUri().toURL();
    }
    return urls;
  }

  private static Set<String> candidates(List<Path> roots) throws IOException {
    Set<String> names = new TreeSet<>();
    for (Path root : roots) {
      try (FileSystem jar =
          Files.isRegularFile(root) && root.toString().endsWith(".jar")
              ? FileSystems.newFileSystem(root)
              : null) {
        Path top = jar == null ? root : jar.getPath("/");
        try (Stream<Path> files = Files.walk(top)) {
          files
              .map(file -> top.relativize(file).toString())
              .filter(file -> file.endsWith("Lowering.class"))
              .forEach(
                  file -> names.add(file.replaceFirst("\\.class$", "").replaceAll("[/\\\\]", ".")));
        }
      }
    }
    return names;
  }

  private Optional<TargetLowering> instantiate(Class<?> type) throws ReflectiveOperationException {
    boolean isConcrete = !Modifier.isAbstract(type.getModifiers());
    for (Constructor<?> constructor :
        isConcrete && TargetLowering.class.isAssignableFrom(type)
            ? type.getConstructors()
            : new Constructor<?>[0]) {
      Class<?>[] parameters = constructor.getParameterTypes();
      if (parameters.length == 1 && TargetLoweringBase.class.isAssignableFrom(parameters[0])) {
        String tables = parameters[0].getPackageName() + "." + JavaNames.tablesClass(target);
        if (type.getClassLoader().getResource(tables.replace('.', '/') + ".class") != null) {
          Object instance = type.getClassLoader().loadClass(tables).getField("INSTANCE").get(null);
          return parameters[0].isInstance(instance)
              ? Optional.of((TargetLowering) constructor.newInstance(instance))
              : Optional.empty();
        }
      }
    }
    return Optional.empty();
  }

  private Optional<TargetLowering> fail(String message) {
    diagnostics.report(Code.BAD_HANDLERS, Span.ofFile(classPath), "this class path " + message);
    return Optional.empty();
  }
}
