package dev.lowergen.importer.cpp.draft;

import dev.lowergen.model.Kind;
import dev.lowergen.runtime.EVT;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the importer knows of the type of a C++ expression. It may say more than the declared type:
 * after {@code unsigned Op = ISD::ADD}, the kind of {@code Op} is that of opcodes.
 */
public sealed interface ExprKind {
  /** The type in a spec, for the kinds that fields and parameters can have. */
  default Optional<String> spelling() {
    return Optional.empty();
  }

  /** Whether a spec can hold such a value. */
  default boolean isValue() {
    return spelling().isPresent();
  }

  /** How many kinds it is made of, itself included. */
  default int parts() {
    return 1;
  }

  default boolean isEnumeration() {
    return this instanceof Plain plain && (plain.variesByRelease() || !plain.constants.isEmpty());
  }

  /** The kinds that have no parts. */
  @SuppressWarnings("ImmutableEnumChecker") // The lists are immutable.
  enum Plain implements ExprKind {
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

    /** Empty for opcodes and types, which a {@link CppVocabulary} lists. */
    final List<Object> constants;

    Plain(@Nullable Kind<?> kind) {
      this.spelling = kind == null ? null : kind.name();
      Class<?> type = kind == null ? Object.class : kind.javaType();
      this.constants = type.isEnum() ? List.<Object>of(type.getEnumConstants()) : List.of();
    }

    @Override
    public Optional<String> spelling() {
      return Optional.ofNullable(spelling);
    }

    /** LLVM's number for the first constant. Among types, 0 is the invalid one. */
    public int first() {
      return this == SIMPLE_TYPE ? 1 : 0;
    }

    /** No release has a constant with a higher number. LLVM keeps opcodes and types in 16 bits. */
    int most() {
      return variesByRelease() ? 0xFFFF : constants.size() - 1;
    }

    private boolean variesByRelease() {
      return this == SIMPLE_TYPE || this == OPCODE;
    }
  }

  /**
   * An integer. One that is not {@code known} may be unsigned after all.
   *
   * @param name the enumeration or class that it is to C++, or nothing for a plain integer
   */
  record CppInt(int bits, boolean signed, boolean known, String name) implements ExprKind {
    public static final CppInt INT = new CppInt(32, true, true);
    public static final CppInt UNSIGNED = new CppInt(32, false, true);
    public static final CppInt LONG = new CppInt(64, true, true);

    /** An enumerator's number, which C++ may hold in an {@code int} or an {@code unsigned}. */
    public static final CppInt ENUMERATOR = new CppInt(32, true, false);

    /** The answer to a query whose declaration was not seen. */
    public static final CppInt UNDECLARED = new CppInt(64, true, false);

    public static final CppInt SIZE = new CppInt(64, false, true);

    /** A {@code TypeSize} of which only the number is left, and not whether it is scalable. */
    public static final CppInt TYPE_SIZE = SIZE.named("TypeSize");

    public CppInt(int bits, boolean signed, boolean known) {
      this(bits, signed, known, "");
    }

    public CppInt named(String other) {
      return new CppInt(bits, signed, known, other);
    }

    @Override
    public Optional<String> spelling() {
      return Optional.of(Kind.INT.name());
    }

    public long least() {
      return signed ? -1L << (bits - 1) : 0;
    }

    public long most() {
      return signed || bits == Long.SIZE ? ~(-1L << (bits - 1)) : ~(-1L << bits);
    }
  }

  /** An array or a vector. */
  record Sequence(ExprKind element) implements ExprKind {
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
  record Struct(List<String> names, List<ExprKind> members) implements ExprKind {
    @Override
    public boolean isValue() {
      return true;
    }

    @Override
    public int parts() {
      return 1 + members.stream().mapToInt(ExprKind::parts).sum();
    }
  }

  /** The number after an enumeration's last, such as {@code ISD::BUILTIN_OP_END}. */
  record EnumEnd(Plain of) implements ExprKind {}

  /** The size of a type, which like its lanes may be scalable. */
  record TypeSize(SpecExpr type) implements ExprKind {}

  /** An {@code ElementCount}: so many lanes, which are scalable if those of a vector type are. */
  record ElementCount(SpecExpr type, SpecExpr lanes) implements ExprKind {
    public static ElementCount of(SpecExpr type) {
      return new ElementCount(
          type,
          type.callMethod("getVectorMinNumElements", CppInt.UNSIGNED, List.of())
              .withBounds(1, EVT.MAX_BITS));
    }
  }

  /** A data member that is passed by reference. The callee is translated to use the member. */
  record MemberReference(SpecExpr value, SpecSymbol symbol) implements ExprKind {}

  /** The subtarget, the target machine, or an answer of theirs whose use will show its type. */
  record MachineQuery(List<String> path) implements ExprKind {}

  /** A qualified name whose declaration was not seen. */
  record UnseenConstant(List<String> path) implements ExprKind {}
}
