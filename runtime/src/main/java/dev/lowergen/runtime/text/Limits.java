package dev.lowergen.runtime.text;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.StoreSDNode;
import java.util.Locale;
import java.util.Optional;

/**
 * Bounds on a graph's text, far above real use. A short line can ask for much memory and time, so
 * sizes are bounded as well as counts.
 */
final class Limits {
  /** As in LLVM's largest simple type. */
  static final int TYPE_BITS = 65_536;

  static final int ITEMS = 100_000;
  static final int ARGUMENTS = 65_536;
  static final int OBJECT_BYTES = 1 << 20;
  static final int MISTAKES = 100;
  private static final int ALL_BITS = 1 << 29;

  private long bits;
  private long objectBytes;

  static String over(int limit, String what) {
    return String.format(Locale.ROOT, "over the limit of %,d %s", limit, what);
  }

  /** Adds a node to the graph's totals, and returns a message if that exceeds a limit. */
  Optional<String> count(SDNode node) {
    bits += node.getValueTypes().stream().mapToLong(EVT::getSizeInBits).sum();
    if (node.getAttribute() instanceof Attribute.Slot slot) {
      objectBytes += slot.size();
    } else if (node.getAttribute() instanceof Attribute.Pooled pooled) {
      objectBytes += pooled.type().getStoreSize();
    } else if (node instanceof StoreSDNode store) {
      bits += store.getMemoryVT().getSizeInBits();
    }
    if (bits > ALL_BITS) {
      return Optional.of(over(ALL_BITS, "bits in all of a graph's values"));
    }
    return objectBytes > OBJECT_BYTES
        ? Optional.of(over(OBJECT_BYTES, "bytes in a graph's stack objects and pooled constants"))
        : Optional.empty();
  }
}
