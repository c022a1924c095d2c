package dev.lowergen.runtime.text;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LibcallSignature;
import dev.lowergen.runtime.LibcallSignature.Extension;
import dev.lowergen.runtime.LibcallSignature.Parameter;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.libcall.Routine;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Reads a {@code LibCall}'s routine, and what its signature has that the usual one has not. */
record CallReader(Line line) {
  private static final Map<String, RTLIB> CALLS = Line.byName(List.of(RTLIB.values()));
  private static final Map<String, CondCode> CODES = Line.byName(List.of(CondCode.values()));
  private static final Set<String> CLAUSES = Set.of("takes", "gives", "test");

  Attribute.Call read() {
    String symbol = line.symbol();
    boolean isNamed = line.skip(",") && !line.peek().equals(">") && !CLAUSES.contains(line.peek());
    RTLIB call = isNamed ? line.among(CALLS, "library call") : usualFor(symbol);
    line.skip(",");
    if (!CLAUSES.contains(line.peek())) {
      return new Attribute.Call(call, symbol);
    }
    LibcallSignature usual =
        Routine.of(call)
            .map(Routine::usualSignature)
            .orElse(new LibcallSignature(List.of(), List.of(), call.defaultResultTest()));
    List<Parameter> parameters =
        clause("takes", () -> list(this::parameter)).orElse(usual.parameters());
    List<EVT> results = clause("gives", () -> list(line::type)).orElse(usual.results());
    Optional<CondCode> test =
        clause("test", () -> line.among(CODES, "condition code")).or(usual::resultTest);
    try {
      return new Attribute.Call(
          call, symbol, Optional.of(new LibcallSignature(parameters, results, test)));
    } catch (IllegalArgumentException unfit) {
      throw line.wrongAsAWhole(String.valueOf(unfit.getMessage()));
    }
  }

  private RTLIB usualFor(String symbol) {
    String shown = Line.shown(symbol);
    return Routine.named(symbol)
        .map(Routine::call)
        .orElseThrow(
            () ->
                line.wrong(
                    "unknown routine '%s'; say what it is, as in LibCall<%s, MUL_I32>"
                        .formatted(shown, shown)));
  }

  private <T> Optional<T> clause(String word, Supplier<T> content) {
    if (!line.skip(word)) {
      return Optional.empty();
    }
    T read = content.get();
    line.skip(",");
    return Optional.of(read);
  }

  private <T> List<T> list(Supplier<T> item) {
    line.expect("(");
    return line.list(")", item);
  }

  private Parameter parameter() {
    Extension extension = FunctionTypeReader.extension(line);
    return new Parameter(line.type(), extension);
  }
}
