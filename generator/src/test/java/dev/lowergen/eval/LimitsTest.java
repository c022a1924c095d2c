package dev.lowergen.eval;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Lowergen;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.model.Spec;
import dev.lowergen.syntax.SpecParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LimitsTest {
  static Stream<String> runaways() {
    return Stream.of(
        "defvar x = " + "(".repeat(5000) + "1" + ")".repeat(5000) + ";",
        "defvar x = " + "!".repeat(5000) + "1;",
        "defvar x = 1" + " + 1".repeat(5000) + ";",
        "if true then ".repeat(5000) + "{}",
        "list<".repeat(5000) + "int" + ">".repeat(5000) + " x;",
        "multiclass M { defm : M; } defm : M;",
        "defvar x = !range(2000000000); {}",
        "defvar x = !foldl([0], 1...64, all, i, all # all); {}",
        "defvar x = !foldl([], 1...5000, all, i, [all]); {}",
        "defvar x = !foldl(\"ab\", 1...64, all, i, all # all); {}",
        "foreach a = 1...9999 in foreach b = 1...9999 in foreach c = 1...9999 in {}",
        "setPointerTy(i32, 0...999);",
        "list<int> x = 1...9999;");
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("runaways")
  void endInOneLocatedError(String spec) {
    Diagnostics diagnostics = new Diagnostics();
    assertThat(Lowergen.load(Source.of("test.ltd", spec), diagnostics)).isEmpty();
    assertThat(diagnostics.all())
        .singleElement()
        .matches(d -> d.code() == Code.LIMIT && d.span().hasLine());
  }

  /** Damages a good spec, word by word. Whatever comes of it, it must not be an exception. */
  @Property(seed = "1", tries = 400)
  void damagedSpecsGiveTablesOrLocatedErrors(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    List<Path> files = SpecFilesTest.passing();
    List<String> words =
        new ArrayList<>(
            SpecParser.tokens(Files.readString(files.get(random.nextInt(files.size())))));
    for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
      int at = random.nextInt(words.size());
      String other = words.get(random.nextInt(words.size()));
      words.set(at, List.of("", "\n", other, other + " " + words.get(at)).get(random.nextInt(4)));
    }
    Diagnostics diagnostics = new Diagnostics();
    Optional<Spec> spec =
        Lowergen.load(Source.of("test.ltd", String.join(" ", words)), diagnostics);
    assertThat(spec.isEmpty()).isEqualTo(diagnostics.toString().contains(": error: "));
    assertThat(diagnostics.all()).allMatch(d -> d.span().hasLine());
  }
}
