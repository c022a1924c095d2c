package dev.lowergen.emit.java;

import com.palantir.javapoet.CodeBlock;
import java.util.List;

/**
 * The code of one answer.
 *
 * @param reads the parameters in it, which a helper method that it is moved to must take
 */
record Expression(CodeBlock code, List<String> reads) {
  static Expression of(CodeBlock constant) {
    return new Expression(constant, List.of());
  }

  static Expression literal(Object value) {
    return of(Literals.of(value));
  }

  static Expression parameter(String name) {
    return new Expression(CodeBlock.of("$L", name), List.of(name));
  }
}
