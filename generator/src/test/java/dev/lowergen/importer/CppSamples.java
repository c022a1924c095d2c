package dev.lowergen.importer;

import dev.lowergen.Fixtures;
import dev.lowergen.diagnostic.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;

/** C++ for tests, and the cases in the files under {@code cpp}. */
public final class CppSamples {
  /** It shares a line with what follows. */
  private static final String CLASS = "class ToyTargetLowering : public TargetLowering {}; ";

  private CppSamples() {}

  /** A constructor with this body, which starts on line 3. */
  public static String constructor(String body) {
    return CLASS
        + """
        ToyTargetLowering::ToyTargetLowering(const ToyTargetMachine &TM, const ToySubtarget &STI)
            : TargetLowering(TM), Subtarget(&STI) {
        """
        + body
        + "\n}\n";
  }

  /** Code with no constructor of its own is the body of one, and its class may be left out. */
  public static Source source(String code) {
    boolean isWhole = code.contains("TargetLowering(const") || code.contains("::ToyTargetLowering");
    boolean hasClass =
        code.contains("class Toy")
            || code.contains("struct ToyT")
            || code.contains("#include \"Toy.h");
    return Source.of(
        "Toy.cpp", !isWhole ? constructor(code) : hasClass ? code : CLASS + "\n" + code);
  }

  public static Stream<Named<String>> cases(String file) throws IOException {
    return Stream.of(
            Files.readString(Fixtures.RESOURCES.resolve("cpp").resolve(file)).split("\n=== "))
        .skip(1)
        .map(text -> text.split("\n", 2))
        .map(parts -> Named.of(parts[0], parts[1]));
  }
}
