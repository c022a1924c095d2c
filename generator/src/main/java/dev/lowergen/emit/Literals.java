package dev.lowergen.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.lowergen.model.FieldType;
import dev.lowergen.model.Kind;
import dev.lowergen.model.Value;
import dev.lowergen.model.key.DeclaredOpcode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Java's spellings of a spec's values and their types. */
record Literals(Family family) {

  /** JavaPoet applies a static import only to a name that stands in the format itself. */
  static CodeBlock constant(Enum<?> constant) {
    return CodeBlock.of("$T." + constant.name(), constant.getDeclaringClass());
  }

  static CodeBlock type(EVT type) {
    if (type instanceof MVT simple) {
      return constant(simple);
    } else if (!type.isVector()) {
      return CodeBlock.of("$T.getIntegerVT($L)", EVT.class, type.getSizeInBits());
    }
    String maker = type.isScalableVector() ? "getScalableVectorVT" : "getVectorVT";
    return CodeBlock.of(
        "$T.$L($L, $L)", EVT.class, maker, type(type.getScalarType()), type.getLaneCount());
  }

  static <T> CodeBlock optional(Optional<T> value, Function<T, CodeBlock> code) {
    return value
        .map(present -> CodeBlock.of("$T.of($L)", Optional.class, code.apply(present)))
        .orElse(CodeBlock.of("$T.empty()", Optional.class));
  }

  /**
   * JavaPoet's own literal leaves U+2028 and U+2029 as they are, and then breaks the line there.
   */
  static CodeBlock string(String text) {
    StringBuilder literal = new StringBuilder("\"");
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      switch (c) {
        case '"', '\\' -> literal.append('\\').append(c);
        case '\n' -> literal.append("\\n");
        case '\r' -> literal.append("\\r");
        default -> appendAscii(literal, c);
      }
    }
    return CodeBlock.of("$L", literal.append('"').toString());
  }

  /** A name with Unicode escapes for what is not printable ASCII. */
  static String ascii(String name) {
    StringBuilder escaped = new StringBuilder();
    name.chars().forEach(c -> appendAscii(escaped, (char) c));
    return escaped.toString();
  }

  private static void appendAscii(StringBuilder text, char c) {
    if (c >= ' ' && c <= '~') {
      text.append(c);
    } else {
      text.append("\\u").append(HexFormat.of().toHexDigits(c));
    }
  }

  static TypeName javaType(FieldType type) {
    if (type instanceof FieldType.ListOf list) {
      return ParameterizedTypeName.get(ClassName.get(List.class), javaType(list.element()).box());
    }
    return type.equals(Kind.BIT)
        ? TypeName.BOOLEAN
        : type.equals(Kind.INT) ? TypeName.INT : TypeName.get(((Kind<?>) type).javaType());
  }

  CodeBlock of(Value value) {
    if (value instanceof Value.Items list) {
      return CodeBlock.of(
          "$T.of($L)",
          List.class,
          list.items().stream().map(this::of).collect(CodeBlock.joining(",$W")));
    }
    Object content = ((Value.Atom) value).content();
    if (content instanceof EVT type) {
      return type(type);
    } else if (content instanceof Enum<?> constant) {
      return constant(constant);
    } else if (content instanceof DeclaredOpcode own) {
      ClassName holder =
          family.opcodeEnums().entrySet().stream()
              .filter(e -> e.getValue().contains(own))
              .findFirst()
              .orElseThrow()
              .getKey();
      return CodeBlock.of("$T.$L", holder, own.name());
    }
    return content instanceof String text ? string(text) : CodeBlock.of("$L", content);
  }
}
