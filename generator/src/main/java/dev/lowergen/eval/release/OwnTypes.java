package dev.lowergen.eval.release;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Prose;
import dev.lowergen.eval.names.LlvmNames;
import dev.lowergen.eval.names.NameErrors;
import dev.lowergen.eval.state.Evaluation;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.Release;
import dev.lowergen.syntax.Expr;
import dev.lowergen.syntax.Identifier;
import dev.lowergen.syntax.Statement;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the {@code type} lines of a def. */
public final class OwnTypes {
  private OwnTypes() {}

  /**
   * The release with the types that some statements declare. Declaring one again changes nothing.
   */
  public static Release add(Release release, List<Statement> statements, Evaluation evaluation) {
    Map<String, EVT> types = new LinkedHashMap<>();
    for (Statement statement : statements) {
      if (statement instanceof Statement.NewType line) {
        Identifier name = line.name();
        EVT type = typeOf(line, release, evaluation);
        EVT first = types.putIfAbsent(name.text(), type);
        if (first != null && !first.equals(type)) {
          throw evaluation.mistake(
              Code.DUPLICATE,
              name.span(),
              name + " has " + Prose.count(first.getSizeInBits(), "bit") + " already");
        }
        evaluation.require(Limit.TYPES, types.size(), name.span());
      }
    }
    return release.withTypes(List.copyOf(types.values()));
  }

  private static EVT typeOf(Statement.NewType line, Release release, Evaluation evaluation) {
    Identifier name = line.name();
    Optional<EVT> known = release.parseType(name.text());
    if (line.opaqueBits().isEmpty()) {
      return known.orElseThrow(
          () -> evaluation.mistake(Code.BAD_VALUE, name.span(), notSpelled(name.text())));
    }
    Expr.Int bits = line.opaqueBits().get();
    if (bits.value() > EVT.MAX_BITS) {
      throw evaluation.mistake(Code.BAD_VALUE, bits.span(), NameErrors.hugeType());
    }
    // A later release may come to have this very type.
    if (known
        .filter(type -> !type.isNumeric() && type.getSizeInBits() == bits.value())
        .isPresent()) {
      return known.get();
    } else if (known.isPresent() || LlvmNames.isReserved(name.text(), release)) {
      throw evaluation.mistake(
          Code.DUPLICATE,
          name.span(),
          "the name " + name + " is taken; choose another for this type");
    }
    return EVT.getOpaqueVT(name.text(), (int) bits.value());
  }

  private static String notSpelled(String name) {
    return NameErrors.spellsHugeType(name)
        ? NameErrors.hugeType()
        : "'%s' is no integer or vector, such as i24 or v3i24; give any other type its size, as in 'type %1$s = opaque<64>'"
            .formatted(name);
  }
}
