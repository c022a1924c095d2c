package dev.lowergen.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.runtime.function.nodes.NodeShapes;
import dev.lowergen.runtime.typing.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The Javadoc of each opcode gives the operands and results that the type checks demand. */
class OpcodeJavadocTest {
  private static final Path SOURCES = Path.of("../runtime/src/main/java/dev/lowergen/runtime");
  private static final Pattern CONSTANT =
      Pattern.compile("/\\*\\* \\{@code (?<types>\\(.*?)}(?<rest>.*?) \\*/ (?<name>\\w+)\\(");

  @ParameterizedTest
  @ValueSource(classes = {ISD.class, FunctionOpcode.class, PseudoOpcode.class})
  void eachEntryStartsWithWhatIsChecked(Class<? extends Opcode> opcodes) throws IOException {
    Map<String, String> entries = new HashMap<>();
    for (Matcher entry = CONSTANT.matcher(sourceOf(opcodes)); entry.find(); ) {
      String withoutLabels = entry.group("types").replaceAll("\\w+: ", "");
      entries.put(entry.group("name"), withoutLabels + entry.group("rest"));
    }
    for (Opcode opcode : opcodes.getEnumConstants()) {
      assertThat(entries.get(opcode.name())).as(opcode.name()).matches(typesOf(opcode) + ": .+\\.");
    }
  }

  @Test
  void signatureExplainsEveryWord() throws IOException {
    String javadoc = sourceOf(Signature.class);
    for (Role role : Role.values()) {
      // The messages say "any" for "integer" and "float", which the table spells out.
      String explanation =
          role.explanation().replace("any with", "any " + role.word() + " type with");
      assertThat(javadoc).contains("<td>" + role.word() + "<td>" + explanation);
    }
  }

  /** A regular expression. */
  private static String typesOf(Opcode opcode) {
    if (opcode.signature() != Signature.UNCHECKED) {
      String plain = opcode.nonStrict().signature().description().replace(", lane by lane", "");
      return Pattern.quote(opcode.has(Property.STRICT) ? withChains(plain, opcode) : plain);
    }
    return NodeShapes.descriptionOf(opcode)
        .map(Pattern::quote)
        .orElse(
            opcode instanceof ISD ? "\\(.*\\) -> [^:]+ in LLVM" : "\\(any...\\) -> \\(any...\\)");
  }

  private static String withChains(String plain, Opcode strict) {
    String chained = plain.replaceFirst("\\((.*)\\) -> (\\w+)", "(ch, $1) -> ($2, ch)");
    return strict.has(Property.ON_FLOATS) ? chained.replace("a value T", "a float T") : chained;
  }

  /** All on one line, without the stars that start the lines of a comment. */
  private static String sourceOf(Class<?> type) throws IOException {
    return Files.readString(SOURCES.resolve(type.getSimpleName() + ".java"))
        .replaceAll("\\s*\\R\\s*(\\* )?", " ");
  }
}
