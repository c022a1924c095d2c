package dev.lowergen.emit.java.code;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.lowergen.emit.Banner;
import dev.lowergen.model.FieldType;
import dev.lowergen.model.Kind;
import dev.lowergen.model.Value;
import dev.lowergen.model.key.DeclaredOpcode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.TypeConversion;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Java's spellings of a spec's values and their types. */
public final class Literals {
  private Literals() {}

  /** JavaPoet applies a static import only to a name that stands in the format itself. */
  private static CodeBlock constant(Enum<?> constant) {
    return CodeBlock.of("$T." + constant.name(), constant.getDeclaringClass());
  }

  private static CodeBlock type(EVT type) {
    if (type instanceof MVT simple) {
      return constant(simple);
    } else if (!type.isNumeric()) {
      return CodeBlock.of("$T.getOpaqueVT($S, $L)", EVT.class, type, type.getSizeInBits());
    } else if (!type.isVector()) {
      return CodeBlock.of("$T.getIntegerVT($L)", EVT.class, type.getSizeInBits());
    }
    String maker = type.isScalableVector() ? "getScalableVectorVT" : "getVectorVT";
    return CodeBlock.of(
        "$T.$L($L, $L)", EVT.class, maker, type(type.getScalarType()), type.getLaneCount());
  }

  /**
   * JavaPoet's own literal leaves U+2028 and U+2029 as they are, and then breaks the line there.
   */
  private static CodeBlock string(String text) {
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

  /**
   * The name of a type's case label. That of an opaque type could be any word, so it gets a mark.
   */
  public static String label(EVT type) {
    return type + (type.isSimple() || type.isNumeric() ? "" : "_");
  }

  /** A def's name, with nothing that could end a comment. */
  public static String inJavadoc(String defName) {
    return Banner.escape(defName).replace("*", "%2A");
  }

  /** A name with Unicode escapes for what is not printable ASCII. */
  public static String ascii(String name) {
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

  public static TypeName javaType(FieldType type) {
    if (type instanceof FieldType.ListOf list) {
      return ParameterizedTypeName.get(ClassName.get(List.class), javaType(list.element()).box());
    }
    return type.equals(Kind.TYPE)
        ? TypeName.get(MVT.class)
        : type.equals(Kind.BIT)
            ? TypeName.BOOLEAN
            : type.equals(Kind.INT) ? TypeName.INT : TypeName.get(((Kind<?>) type).javaType());
  }

  /** What a look-up gives. */
  public static CodeBlock of(Object value) {
    if (value instanceof EVT type) {
      return type(type);
    } else if (value instanceof Enum<?> constant) {
      return constant(constant);
    } else if (value instanceof Optional<?> maybe) {
      return maybe.isPresent()
          ? CodeBlock.of("$T.of($L)", Optional.class, of(maybe.get()))
          : CodeBlock.of("$T.empty()", Optional.class);
    } else if (value instanceof List<?> list) {
      return list(list.stream().map(Literals::of));
    } else if (value instanceof TypeConversion step) {
      return CodeBlock.of(
          "new $T($L, $L)", TypeConversion.class, of(step.action()), of(step.type()));
    }
    return value instanceof String text ? string(text) : CodeBlock.of("$L", value);
  }

  /** A field's value, which may be one of the family's own opcodes. */
  public static CodeBlock of(Value value, ClassNames classes) {
    if (value instanceof Value.Items list) {
      return list(list.items().stream().map(item -> of(item, classes)));
    }
    Object content = ((Value.Atom) value).content();
    return content instanceof DeclaredOpcode own ? classes.constant(own) : of(content);
  }

  private static CodeBlock list(Stream<CodeBlock> items) {
    return CodeBlock.of("$T.of($L)", List.class, items.collect(CodeBlock.joining(",$W")));
  }
}
