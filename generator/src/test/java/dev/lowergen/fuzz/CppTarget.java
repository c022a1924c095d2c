package dev.lowergen.fuzz;

import dev.lowergen.Fixtures;
import dev.lowergen.importer.CppSamples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;

/** C++: preprocessed, translated and written. */
final class CppTarget extends ImportTarget {
  @Override
  public List<String> seeds() throws IOException {
    Path toy = Fixtures.RESOURCES.resolve("cpp/toy");
    String whole =
        Files.readString(toy.resolve("ToyISelLowering.h"))
            + Files.readString(toy.resolve("ToyISelLowering.cpp"));
    Stream<String> cases =
        Stream.concat(CppSamples.cases("exact.txt"), CppSamples.cases("refused.txt"))
            .map(Named::getPayload)
            .map(text -> CppSamples.source(text.split("\n---\n", 2)[0]).text());
    return Stream.concat(Stream.of(whole.replaceAll("#include.*", "")), cases).toList();
  }
}
