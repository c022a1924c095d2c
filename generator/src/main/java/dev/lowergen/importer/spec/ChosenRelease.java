package dev.lowergen.importer.spec;

import dev.lowergen.eval.release.BuiltInBases;
import dev.lowergen.model.Base;
import dev.lowergen.runtime.EVT;
import java.io.File;
import java.nio.file.Path;
import java.util.Collection;

/**
 * The release that an import is for.
 *
 * @param argument what follows {@code llvm} in the spec
 */
public record ChosenRelease(Base base, String argument) {
  /** One of {@link dev.lowergen.runtime.Release#builtIn}. */
  public static ChosenRelease builtIn(int number) {
    return new ChosenRelease(BuiltInBases.of(number), Integer.toString(number));
  }

  /** A base file, with the path that leads there from the spec. */
  public static ChosenRelease file(Base base, Path fromSpec) {
    return new ChosenRelease(
        base, SpecText.quoted(fromSpec.toString().replace(File.separatorChar, '/')));
  }

  public boolean isBuiltIn() {
    return !argument.startsWith("\"");
  }

  /** Starts a spec with its {@code llvm} line, unless it needs none, and its own types. */
  public Imported addTo(Imported imported, Collection<EVT> ownTypes) {
    StringBuilder lines = new StringBuilder();
    if (!argument.equals(Integer.toString(BuiltInBases.USUAL))) {
      lines.append("llvm " + argument + ";\n");
    }
    lines.append(declarations(ownTypes));
    return lines.isEmpty() ? imported : imported.startingWith("\n" + lines);
  }

  /** The lines that declare some types. */
  public static String declarations(Collection<EVT> types) {
    StringBuilder lines = new StringBuilder();
    for (EVT type : types) {
      boolean isOpaque = !type.isNumeric() && !type.isSimple();
      lines.append(
          "type " + type + (isOpaque ? " = opaque<" + type.getSizeInBits() + ">;\n" : ";\n"));
    }
    return lines.toString();
  }
}
