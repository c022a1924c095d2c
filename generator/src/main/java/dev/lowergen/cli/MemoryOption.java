package dev.lowergen.cli;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.interpret.Memory;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;

/** {@code --memory}, which gives the objects that a run starts with. */
final class MemoryOption {
  private static final Pattern OBJECT =
      Pattern.compile("(?:(\\d{1,9}):)?0x(\\p{XDigit}{1,16})=((?:\\p{XDigit}{2})++)");

  @Option(
      names = "--memory",
      paramLabel = "[SPACE:]ADDRESS=BYTES",
      description =
          "An object, as in 0x1000=01ff. Without any, a graph's stores go anywhere and its loads read what they stored.")
  private List<String> objects = List.of();

  boolean isGiven() {
    return !objects.isEmpty();
  }

  /** A new memory with just those objects, so that no run sees what another has stored. */
  Memory create(BaseCommand command) {
    Memory memory = new Memory();
    for (String object : objects) {
      Matcher parts = OBJECT.matcher(object);
      if (!parts.matches()) {
        throw command.wrongUsage(
            "--memory takes an address and pairs of hexadecimal digits, as in 0x1000=01ff, and not '"
                + object
                + "'");
      }
      try {
        memory.add(
            Integer.parseInt(Objects.requireNonNullElse(parts.group(1), "0")),
            Long.parseUnsignedLong(parts.group(2), 16),
            HexFormat.of().parseHex(parts.group(3)));
      } catch (IllegalArgumentException overlap) {
        throw command.wrongUsage(requireNonNull(overlap.getMessage()));
      }
    }
    return memory;
  }
}
