package dev.lowergen.model.setting;

import dev.lowergen.runtime.EVT;

/** A key of a setting that can differ from one address space to another. */
public sealed interface PerAddressSpace {
  /** Stands for all the address spaces that have no rule of their own. No spec can name it. */
  int OTHERS = -1;

  int space();

  /** The same key in another address space. */
  PerAddressSpace in(int space);

  /** An address space alone. */
  record AddressSpace(int space) implements PerAddressSpace {
    @Override
    public AddressSpace in(int other) {
      return new AddressSpace(other);
    }

    @Override
    public String toString() {
      return space == OTHERS ? "" : Integer.toString(space);
    }
  }

  /** A type in the memory of an address space. */
  record TypeInSpace(EVT type, int space) implements PerAddressSpace {
    @Override
    public TypeInSpace in(int other) {
      return new TypeInSpace(type, other);
    }

    @Override
    public String toString() {
      return (type + " " + new AddressSpace(space)).strip();
    }
  }
}
