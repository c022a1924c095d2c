package dev.lowergen.importer.cpp;

import dev.lowergen.model.Kind;
import dev.lowergen.runtime.ISD;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the importer knows of the type of a C++ expression. */
sealed interface Sort {
  /** The type in a spec, for the sorts that fields and parameters can have. */
  default Optional<String> spelling() {
    return Optional.empty();
  }

  /** Whether a spec can hold such a value. */
  default boolean isValue() {
    return spelling().isPresent();
  }

  /** How many sorts it is made of, itself included. */
  default int parts() {
    return 1;
  }

  default boolean isEnumeration() {
    return this instanceof Plain plain && !plain.constants.isEmpty();
  }

  /** The sorts that have no parts. */
  @SuppressWarnings("ImmutableEnumChecker") // The lists are immutable.
  enum Plain implements Sort {
    BIT(Kind.BIT),
    STRING(Kind.STRING),
    SIMPLE_TYPE(Kind.TYPE),
    ANY_TYPE(Kind.ANY_TYPE),
    OPCODE(Kind.OPCODE),
    ACTION(Kind.ACTION),
    TYPE_ACTION(Kind.TYPE_ACTION),
    COND_CODE(Kind.COND_CODE),
    LOAD_EXT(Kind.LOAD_EXT),
    INDEXED_MODE(Kind.INDEXED_MODE),
    BOOLEAN_CONTENT(Kind.BOOLEAN_CONTENT),
    LIBCALL(Kind.LIBCALL),
    /** Written as a string of one character. */
    CHARACTER(null),
    /** {@code nullptr}, or a pointer that may be it. */
    NULL(null),
    VOID(null),
    /** To be taken from the initializer. */
    AUTO(null),
    /** Anything else. */
    OPAQUE(null);

    private final @Nullable String spelling;
    final List<Object> constants;

    Plain(@Nullable Kind<?> kind) {
      this.spelling = kind == null ? null : kind.name();
      Class<?> type =
          kind == null ? Object.class : kind.equals(Kind.OPCODE) ? ISD.class : kind.javaType();
      this.constants = type.isEnum() ? List.<Object>of(type.getEnumConstants()) : List.of();
    }

    @Override
    public Optional<String> spelling() {
      return Optional.ofNullable(spelling);
    }

    /** LLVM's number for the first constant. Among types, 0 is the invalid one. */
    int first() {
      return this == SIMPLE_TYPE ? 1 : 0;
    }

    int last() {
      return first() + constants.size() - 1;
    }
  }

  /**
   * An integer. One that is not {@code known} may be unsigned after all.
   *
   * @param name the enumeration or class that it is to C++, or nothing for a plain integer
   */
  record Int(int bits, boolean signed, boolean known, String name) implements Sort {
    static final Int INT = new Int(32, true, true);
    static final Int UNSIGNED = new Int(32, false, true);
    static final Int LONG = new Int(64, true, true);

    /** An enumerator's number, which C++ may hold in an {@code int} or an {@code unsigned}. */
    static final Int ENUMERATOR = new Int(32, true, false);

    /** The answer to a query whose declaration was not seen. */
    static final Int UNDECLARED = new Int(64, true, false);

    static final Int SIZE = new Int(64, false, true);

    /** A {@code TypeSize} of which only the number is left, and not whether it is scalable. */
    static final Int TYPE_SIZE = SIZE.named("TypeSize");

    Int(int bits, boolean signed, boolean known) {
      this(bits, signed, known, "");
    }

    Int named(String other) {
      return new Int(bits, signed, known, other);
    }

    @Override
    public Optional<String> spelling() {
      return Optional.of(Kind.INT.name());
    }

    long least() {
      return signed ? -1L << (bits - 1) : 0;
    }

    long most() {
      return signed || bits == Long.SIZE ? ~(-1L << (bits - 1)) : ~(-1L << bits);
    }
  }

  /** An array or a vector. */
  record ListOf(Sort element) implements Sort {
    @Override
    public Optional<String> spelling() {
      return element.spelling().map(name -> "list<" + name + ">");
    }

    @Override
    public boolean isValue() {
      return element.isValue();
    }

    @Override
    public int parts() {
      return 1 + element.parts();
    }
  }

  /** A struct, held as a list of those members that are values. */
  record Row(List<String> names, List<Sort> members) implements Sort {
    @Override
    public boolean isValue() {
      return true;
    }

    @Override
    public int parts() {
      return 1 + members.stream().mapToInt(Sort::parts).sum();
    }
  }

  /** The number after an enumeration's last, such as {@code ISD::BUILTIN_OP_END}. */
  record End(Plain of) implements Sort {}

  /** The size of a type, which like its lanes may be scalable. */
  record SizeOf(Term type) implements Sort {}

  /** The {@code ElementCount} of a vector type. */
  record LanesOf(Term type) implements Sort {}

  /** A data member that is passed by reference. The callee is translated to use the member. */
  record Member(Term value, Need.Symbol symbol) implements Sort {}

  /** The subtarget, the target machine, or an answer of theirs whose use will show its type. */
  record Query(List<String> path) implements Sort {}

  /** A qualified name whose declaration was not seen. */
  record Constant(List<String> path) implements Sort {}
}
