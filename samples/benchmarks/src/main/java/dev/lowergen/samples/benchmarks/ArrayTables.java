package dev.lowergen.samples.benchmarks;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.MemIndexedMode;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Tables as a backend author would port them from LLVM: arrays of the same shapes, which a
 * subclass's constructor fills. The actions of several extensions share a word, as they do there.
 */
public abstract class ArrayTables {
  private static final LegalizeAction[] ACTIONS = LegalizeAction.values();
  private static final ISD[] OPCODES = ISD.values();
  protected static final MVT[] EVERY = MVT.values();

  private final byte[][] operations = new byte[EVERY.length][OPCODES.length];
  private final char[][] loads = new char[EVERY.length][EVERY.length];
  private final char[][] atomicLoads = new char[EVERY.length][EVERY.length];
  private final byte[][] truncatingStores = new byte[EVERY.length][EVERY.length];
  private final char[][] indexed = new char[MemIndexedMode.values().length][EVERY.length];
  private final MVT[][] destinations = new MVT[EVERY.length][];
  private final String[] registerClasses = new String[EVERY.length];
  private final BitSet combines = new BitSet();

  protected ArrayTables() {}

  public final LegalizeAction getOperationAction(ISD opcode, MVT type) {
    return ACTIONS[operations[type.ordinal()][opcode.ordinal()]];
  }

  protected final void setOperationAction(ISD[] opcodes, MVT[] types, LegalizeAction action) {
    byte code = (byte) action.ordinal();
    for (MVT type : types) {
      byte[] row = operations[type.ordinal()];
      for (ISD opcode : opcodes) {
        row[opcode.ordinal()] = code;
      }
    }
  }

  protected final void addPromotedToType(ISD[] opcodes, MVT[] types, MVT to) {
    for (MVT type : types) {
      if (destinations[type.ordinal()] == null) {
        destinations[type.ordinal()] = new MVT[OPCODES.length];
      }
      for (ISD opcode : opcodes) {
        destinations[type.ordinal()][opcode.ordinal()] = to;
      }
    }
  }

  protected final void setLoadExtAction(
      boolean atomic, LoadExtType[] kinds, MVT[] values, MVT[] memories, LegalizeAction action) {
    for (MVT value : values) {
      for (LoadExtType kind : kinds) {
        setNibbles(
            (atomic ? atomicLoads : loads)[value.ordinal()], memories, kind.ordinal(), action);
      }
    }
  }

  protected final void setTruncStoreAction(MVT[] values, MVT[] memories, LegalizeAction action) {
    for (MVT value : values) {
      for (MVT memory : memories) {
        truncatingStores[value.ordinal()][memory.ordinal()] = (byte) action.ordinal();
      }
    }
  }

  protected final void setIndexedAction(
      int access, MemIndexedMode[] modes, MVT[] types, LegalizeAction action) {
    for (MemIndexedMode mode : modes) {
      setNibbles(indexed[mode.ordinal()], types, access, action);
    }
  }

  protected final void addRegisterClass(MVT[] types, String name) {
    for (MVT type : types) {
      registerClasses[type.ordinal()] = name;
    }
  }

  protected final void setTargetDAGCombine(ISD[] opcodes) {
    for (ISD opcode : opcodes) {
      combines.set(opcode.ordinal());
    }
  }

  private static void setNibbles(char[] row, MVT[] types, int nibble, LegalizeAction action) {
    int keep = ~(15 << (4 * nibble));
    int set = action.ordinal() << (4 * nibble);
    for (MVT type : types) {
      row[type.ordinal()] = (char) ((row[type.ordinal()] & keep) | set);
    }
  }

  /** The opcodes from each first to each last of some pairs. */
  protected static ISD[] ranges(ISD... pairs) {
    return ranges(OPCODES, pairs);
  }

  /** Likewise, for types. */
  protected static MVT[] ranges(MVT... pairs) {
    return ranges(EVERY, pairs);
  }

  private static <E extends Enum<E>> E[] ranges(E[] all, E[] pairs) {
    E[] chosen = all.clone();
    int count = 0;
    for (int i = 0; i < pairs.length; i += 2) {
      int length = pairs[i + 1].ordinal() - pairs[i].ordinal() + 1;
      System.arraycopy(all, pairs[i].ordinal(), chosen, count, length);
      count += length;
    }
    return Arrays.copyOf(chosen, count);
  }
}
