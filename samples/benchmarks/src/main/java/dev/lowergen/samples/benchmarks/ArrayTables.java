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

  /** The opcodes and types of one release, which has only some of the enums' constants. */
  protected final ISD[] allOpcodes;

  protected final MVT[] allTypes;

  // LLVM's numbers for them, by their ordinals.
  private final int[] opcodeNumbers;
  private final int[] typeNumbers;

  private final byte[][] operations;
  private final char[][] loads;
  private final char[][] atomicLoads;
  private final byte[][] truncatingStores;
  private final char[][] indexed;
  private final MVT[][] destinations;
  private final String[] registerClasses;
  private final BitSet combines = new BitSet();

  /** Both lists are in the order of their enums. */
  protected ArrayTables(ISD[] opcodes, MVT[] types) {
    allOpcodes = opcodes;
    allTypes = types;
    opcodeNumbers = numbers(opcodes);
    typeNumbers = numbers(types);
    operations = new byte[types.length][opcodes.length];
    loads = new char[types.length][types.length];
    atomicLoads = new char[types.length][types.length];
    truncatingStores = new byte[types.length][types.length];
    indexed = new char[MemIndexedMode.values().length][types.length];
    destinations = new MVT[types.length][];
    registerClasses = new String[types.length];
  }

  private static int[] numbers(Enum<?>[] constants) {
    int[] numbers = new int[constants[constants.length - 1].ordinal() + 1];
    for (int i = 0; i < constants.length; i++) {
      numbers[constants[i].ordinal()] = i;
    }
    return numbers;
  }

  public final LegalizeAction getOperationAction(ISD opcode, MVT type) {
    return ACTIONS[operations[typeNumbers[type.ordinal()]][opcodeNumbers[opcode.ordinal()]]];
  }

  protected final void setOperationAction(ISD[] opcodes, MVT[] types, LegalizeAction action) {
    byte code = (byte) action.ordinal();
    for (MVT type : types) {
      byte[] row = operations[typeNumbers[type.ordinal()]];
      for (ISD opcode : opcodes) {
        row[opcodeNumbers[opcode.ordinal()]] = code;
      }
    }
  }

  protected final void addPromotedToType(ISD[] opcodes, MVT[] types, MVT to) {
    for (MVT type : types) {
      if (destinations[typeNumbers[type.ordinal()]] == null) {
        destinations[typeNumbers[type.ordinal()]] = new MVT[allOpcodes.length];
      }
      for (ISD opcode : opcodes) {
        destinations[typeNumbers[type.ordinal()]][opcodeNumbers[opcode.ordinal()]] = to;
      }
    }
  }

  protected final void setLoadExtAction(
      boolean atomic, LoadExtType[] kinds, MVT[] values, MVT[] memories, LegalizeAction action) {
    for (MVT value : values) {
      for (LoadExtType kind : kinds) {
        setNibbles(
            (atomic ? atomicLoads : loads)[typeNumbers[value.ordinal()]],
            memories,
            kind.ordinal(),
            action);
      }
    }
  }

  protected final void setTruncStoreAction(MVT[] values, MVT[] memories, LegalizeAction action) {
    for (MVT value : values) {
      for (MVT memory : memories) {
        truncatingStores[typeNumbers[value.ordinal()]][typeNumbers[memory.ordinal()]] =
            (byte) action.ordinal();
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
      registerClasses[typeNumbers[type.ordinal()]] = name;
    }
  }

  protected final void setTargetDAGCombine(ISD[] opcodes) {
    for (ISD opcode : opcodes) {
      combines.set(opcodeNumbers[opcode.ordinal()]);
    }
  }

  private void setNibbles(char[] row, MVT[] types, int nibble, LegalizeAction action) {
    int keep = ~(15 << (4 * nibble));
    int set = action.ordinal() << (4 * nibble);
    for (MVT type : types) {
      row[typeNumbers[type.ordinal()]] = (char) ((row[typeNumbers[type.ordinal()]] & keep) | set);
    }
  }

  /** The constants among some, from each first to each last of some pairs. */
  protected static <E extends Enum<E>> E[] ranges(E[] all, E[] pairs) {
    E[] chosen = all.clone();
    int count = 0;
    for (int i = 0; i < pairs.length; i += 2) {
      int first = Arrays.binarySearch(all, pairs[i]);
      int length = Arrays.binarySearch(all, pairs[i + 1]) - first + 1;
      System.arraycopy(all, first, chosen, count, length);
      count += length;
    }
    return Arrays.copyOf(chosen, count);
  }
}
