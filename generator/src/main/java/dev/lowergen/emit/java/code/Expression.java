package dev.lowergen.emit.java.code;

import com.palantir.javapoet.CodeBlock;
import java.util.List;

/**
 * The code of one answer.
 *
 * @param reads the parameters in it, which a helper method that it is moved to must take
 */
public record Expression(CodeBlock code, List<String> reads) {
  public static Expression of(CodeBlock constant) {
    return new Expression(constant, List.of());
  }

  public static Expression literal(Object value) {
    return of(Literals.of(value));
  }

  public static Expression parameter(String name) {
    return new Expression(CodeBlock.of("$L", name), List.of(name));
  }
}
