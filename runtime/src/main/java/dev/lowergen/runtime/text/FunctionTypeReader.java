package dev.lowergen.runtime.text;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LibcallSignature.Extension;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.dag.FunctionType.Parameter;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Reads a type such as {@code (i64 in (i32 a0, i32 +0), ...) -> (zeroext i8)}. */
record FunctionTypeReader(Line line) {
  FunctionType read() {
    line.expect("(");
    List<Optional<Parameter>> items =
        line.list(")", () -> line.skip("...") ? Optional.empty() : Optional.of(parameter()));
    int dots = items.indexOf(Optional.<Parameter>empty());
    if (dots != items.lastIndexOf(Optional.<Parameter>empty())) {
      throw line.wrong("a function has only one '...'");
    }
    line.expect("->");
    line.expect("(");
    return new FunctionType(
        items.stream().flatMap(Optional::stream).toList(),
        line.list(")", this::parameter),
        dots < 0 ? OptionalInt.empty() : OptionalInt.of(dots));
  }

  static Extension extension(Line line) {
    return line.skip("signext")
        ? Extension.SIGN
        : line.skip("zeroext") ? Extension.ZERO : Extension.NONE;
  }

  private Parameter parameter() {
    Extension extension = extension(line);
    EVT type = value();
    boolean isByReference = line.skip("at");
    if (!isByReference && !line.skip("in")) {
      return new Parameter(type, extension);
    }
    line.expect("(");
    return new Parameter(type, extension, line.list(")", this::piece), isByReference);
  }

  private FunctionType.Piece piece() {
    EVT type = value();
    return line.skip("+")
        ? new FunctionType.Piece(type, Optional.empty(), line.count(Limits.OBJECT_BYTES))
        : new FunctionType.Piece(type, Optional.of(line.symbol()), 0);
  }

  private EVT value() {
    EVT type = line.type();
    if (type.getSizeInBits() == 0) {
      throw line.unexpected("a type that has a size");
    }
    return type;
  }
}
