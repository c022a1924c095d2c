package dev.lowergen.check.history;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.Frame;
import dev.lowergen.model.Value;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Compares the conditions under which writes ran. Two are the same if they read the same. */
final class IfConditions {
  private record Branch(int text, Value outcome) {}

  private static final Pattern SPACE = Pattern.compile("[\\s\\h]+");

  private final Map<Span, Integer> bySpan = new HashMap<>();
  private final Map<String, Integer> byText = new HashMap<>();

  /** Whether the first write runs under no condition that the second is free of. */
  boolean runsWhenever(TrackedWrite first, TrackedWrite second) {
    Set<Branch> own = of(first);
    return own.isEmpty() || of(second).containsAll(own);
  }

  private Set<Branch> of(TrackedWrite write) {
    Set<Branch> conditions = new HashSet<>();
    for (Frame frame = write.frame(); frame != null; frame = frame.outer()) {
      if (frame.kind() == Frame.Kind.IF) {
        conditions.add(
            new Branch(bySpan.computeIfAbsent(frame.span(), this::number), frame.value()));
      }
    }
    return conditions;
  }

  private int number(Span test) {
    return byText.computeIfAbsent(SPACE.matcher(test.text()).replaceAll(" "), t -> byText.size());
  }
}
