package dev.lowergen.fuzz;

import static java.util.stream.Collectors.joining;

import dev.lowergen.diagnostic.Diagnostics;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Specs that parse, since few mutated ones do. A template has holes, such as {@code $S}, and each
 * character of the input chooses what fills the next one.
 */
abstract class TemplateTarget implements FuzzTarget {
  private static final Pattern HOLE = Pattern.compile("\\$([A-Z])");

  /** Past this depth, or the input's end, a hole takes its first choice, which has no holes. */
  private static final int DEEPEST = 6;

  private final Map<String, List<String>> choices;
  private final String frame;

  /** {@code frame} is a spec with a {@code %s} for the statements, which each fill a {@code $S}. */
  TemplateTarget(Map<String, List<String>> choices, String frame) {
    this.choices = choices;
    this.frame = frame;
  }

  static Map.Entry<String, List<String>> choice(String hole, String texts) {
    return Map.entry(hole, List.of(texts.strip().split("\\s+\\| ")));
  }

  @Override
  public List<String> seeds() {
    Random random = new Random(1);
    return Stream.generate(
            () ->
                random
                    .ints(random.nextInt(2, 40), 1, 128)
                    .mapToObj(Character::toString)
                    .collect(joining()))
        .limit(20)
        .toList();
  }

  @Override
  public void run(String text, Diagnostics diagnostics) {
    PrimitiveIterator.OfInt picks = text.chars().iterator();
    StringBuilder rules = new StringBuilder();
    while (picks.hasNext()) {
      rules.append(fill("$S\n", picks, 0));
    }
    String spec = frame.formatted(rules);
    try {
      new SpecTarget().run(spec, diagnostics);
    } catch (RuntimeException | StackOverflowError finding) {
      throw new AssertionError("in this spec:\n" + spec, finding);
    }
  }

  private String fill(String text, PrimitiveIterator.OfInt picks, int depth) {
    return HOLE.matcher(text)
        .replaceAll(
            hole -> {
              List<String> all = choices.get(hole.group(1));
              int pick = depth < DEEPEST && picks.hasNext() ? picks.nextInt() % all.size() : 0;
              return Matcher.quoteReplacement(fill(all.get(pick), picks, depth + 1));
            });
  }
}
