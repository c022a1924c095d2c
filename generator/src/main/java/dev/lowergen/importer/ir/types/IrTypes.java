package dev.lowergen.importer.ir.types;

import static java.util.Map.entry;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.grammar.IrParser;
import dev.lowergen.grammar.IrParser.CompoundTypeContext;
import dev.lowergen.grammar.IrParser.TypeContext;
import dev.lowergen.grammar.IrParser.TypeDefinitionContext;
import dev.lowergen.importer.ir.syntax.IrMistake;
import dev.lowergen.importer.ir.syntax.Literals;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.antlr.v4.runtime.Token;

/** Reads types. A named one is laid out when it is first used. */
public final class IrTypes {
  private static final Map<String, EVT> FLOATS =
      Map.ofEntries(
          entry("half", MVT.f16),
          entry("bfloat", MVT.bf16),
          entry("float", MVT.f32),
          entry("double", MVT.f64),
          entry("fp128", MVT.f128),
          entry("x86_fp80", MVT.f80),
          entry("ppc_fp128", MVT.ppcf128));

  /** A type, and how deeply other types nest in it, which is held to a limit. */
  private record Known(IrType type, int height) {}

  private final TypeLayout layout;
  private final Map<String, TypeDefinitionContext> definitions;
  private final Map<String, Known> bySpelling = new HashMap<>();

  /** The named types that are being read, to find one that contains itself. */
  private final Set<String> open = new HashSet<>();

  public IrTypes(TypeLayout layout, Map<String, TypeDefinitionContext> definitions) {
    this.layout = layout;
    this.definitions = definitions;
  }

  public IrType read(TypeContext type) {
    return read(type, 0).type;
  }

  /** The type of a value that cannot be an array or a structure. */
  public EVT single(TypeContext type) {
    return read(type).single(type.start);
  }

  /** Whether it is a pointer, which {@link #read} does not tell from an integer. */
  public static boolean isPointer(TypeContext type) {
    return type.star != null || type.start.getText().equals("ptr");
  }

  private Known read(TypeContext type, int depth) {
    IrMistake.require(Limit.NESTING, depth, type.start);

    if (type.star != null) {
      return new Known(layout.pointer(), 0);
    } else if (type.compound != null) {
      return compound(type.compound, depth);
    }
    String spelling = type.name.getText();
    Known known = bySpelling.get(spelling);
    if (known == null) {
      known =
          type.name.getType() == IrParser.LOCAL
              ? named(type.name, depth)
              : new Known(scalar(type.name), 0);
      bySpelling.put(spelling, known);
    }
    IrMistake.require(Limit.NESTING, depth + known.height, type.start);
    return known;
  }

  private IrType scalar(Token word) {
    String spelling = word.getText();
    if (word.getType() != IrParser.INTEGER_TYPE) {
      return FLOATS.containsKey(spelling) ? layout.simple(FLOATS.get(spelling)) : layout.pointer();
    }
    int bits = spelling.length() > 9 ? Integer.MAX_VALUE : Integer.parseInt(spelling.substring(1));
    return layout.simple(EVT.getIntegerVT(checkedBits(bits, word)));
  }

  private static int checkedBits(long bits, Token at) {
    IrMistake.require(Limit.IR_BITS, bits, at);
    if (bits == 0) {
      throw IrMistake.wrong(at, "an integer or a vector has at least one bit");
    }
    return (int) bits;
  }

  private Known named(Token use, int depth) {
    String name = Literals.name(use);
    TypeDefinitionContext found = definitions.get(name);
    if (found == null || found.definition == null) {
      throw IrMistake.wrong(
          use,
          found == null
              ? "there is no type " + use.getText()
              : use.getText() + " is opaque, so it has no size");
    } else if (!open.add(name)) {
      throw IrMistake.wrong(use, use.getText() + " contains itself");
    }
    try {
      return read(found.definition, depth + 1);
    } finally {
      open.remove(name);
    }
  }

  private Known compound(CompoundTypeContext type, int depth) {
    List<IrType> members = new ArrayList<>();
    int height = 0;
    for (TypeContext member : type.element == null ? type.fields : List.of(type.element)) {
      Known known = read(member, depth + 1);
      members.add(known.type);
      height = Math.max(height, known.height + 1);
    }
    boolean isAngled = type.start.getText().startsWith("<");
    try {
      return new Known(
          type.element == null
              ? layout.struct(members, isAngled)
              : isAngled
                  ? vector(members.get(0), type)
                  : new IrType.Array(members.get(0), Literals.count(type.count)),
          height);
    } catch (ArithmeticException overflow) {
      throw IrMistake.wrong(type.start, "this type is too large for any memory");
    }
  }

  private IrType vector(IrType element, CompoundTypeContext type) {
    EVT lane = element.single(type.element.start);
    if (lane.isVector()) {
      throw IrMistake.wrong(type.element.start, "a vector cannot hold vectors");
    }
    int lanes = checkedBits(Literals.count(type.count), type.count);
    checkedBits((long) lanes * lane.getSizeInBits(), type.start);
    return layout.simple(EVT.getVectorVT(lane, lanes));
  }
}
