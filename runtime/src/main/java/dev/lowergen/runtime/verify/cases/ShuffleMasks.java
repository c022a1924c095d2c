package dev.lowergen.runtime.verify.cases;

import dev.lowergen.runtime.dag.Attribute;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The masks for shuffling two vectors that each have {@code lanes} lanes. */
record ShuffleMasks(int lanes) {

  /** Those that machines have instructions for, and that handlers therefore look for. */
  List<List<Integer>> regular() {
    int half = lanes / 2;
    List<IntUnaryOperator> patterns = new ArrayList<>();
    patterns.add(i -> lanes - 1 - i);
    for (int k = 0; k < lanes; k++) {
      int n = k;
      patterns.add(i -> n); // Splats
      patterns.add(i -> (i + n) % lanes); // Rotations
      patterns.add(i -> i + n); // Windows on both vectors
      patterns.add(i -> (i ^ n) % lanes); // Reversals within groups
      patterns.add(i -> i == n ? lanes + i : i); // Single lanes of the other vector
      patterns.add(i -> i == n ? lanes : i);
    }
    for (int k = 0; k < 2; k++) {
      int n = k;
      patterns.add(i -> i / 2 + n * half + i % 2 * lanes); // Interleavings
      patterns.add(i -> i / 2 + n * half);
      patterns.add(i -> 2 * i + n); // Even and odd lanes
      patterns.add(i -> i - i % 2 + n + i % 2 * lanes); // Transpositions
      patterns.add(i -> i - i % 2 + n);
      patterns.add(i -> n * half + (i < half ? i : lanes + i - half)); // Halves
      patterns.add(i -> (n == 0 ? i % 2 == 1 : i >= half) ? lanes + i : i); // Blends
    }
    // Each comes again with the two vectors exchanged.
    return patterns.stream()
        .flatMap(
            pattern ->
                Stream.of(0, lanes)
                    .map(first -> mask(i -> (pattern.applyAsInt(i) + first) % (2 * lanes))))
        .distinct()
        .toList();
  }

  List<Integer> random(Random random) {
    return switch (random.nextInt(4)) {
      case 0 -> mask(i -> random.nextInt(lanes));
      case 1 -> mask(i -> i + lanes * random.nextInt(2));
      case 2 -> mask(i -> random.nextInt(2 * lanes));
      default ->
          mask(
              i ->
                  i > 0 && random.nextBoolean()
                      ? Attribute.Mask.UNDEFINED
                      : random.nextInt(2 * lanes));
    };
  }

  /** Nearly the same mask, which a handler with a careless test would mistake for it. */
  static List<Integer> withOneLaneChanged(List<Integer> mask, Random random) {
    List<Integer> other = new ArrayList<>(mask);
    other.set(
        random.nextBoolean() ? random.nextInt(mask.size()) : random.nextInt(2) * (mask.size() - 1),
        random.nextBoolean() ? Attribute.Mask.UNDEFINED : random.nextInt(2 * mask.size()));
    return other;
  }

  private List<Integer> mask(IntUnaryOperator lane) {
    return IntStream.range(0, lanes).map(lane).boxed().toList();
  }
}
