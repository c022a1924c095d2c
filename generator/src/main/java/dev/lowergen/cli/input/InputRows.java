package dev.lowergen.cli.input;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SelectionDAG;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads rows of hexadecimal bit patterns. Columns past the last argument are ignored. */
public final class InputRows {
  /** The arguments of one call. */
  public record Call(Span line, List<BigInteger> arguments) {}

  /** What a spreadsheet writes for a failed formula is no comment, or its row would vanish. */
  private static final Pattern COMMENT =
      Pattern.compile("//|#(?!N/A\\b|DIV/0!|NAME\\?|(?:NULL|NUM|REF|VALUE|SPILL|CALC)!)");

  private static final Pattern WORD = Pattern.compile("[^\\h,]+");
  private static final Pattern BITS =
      Pattern.compile("(?:0[xX])?(\\p{XDigit}{1," + EVT.MAX_BITS / 4 + "})");

  private final SortedMap<Integer, EVT> types = new TreeMap<>();
  private final Diagnostics diagnostics;
  private final String taker;

  public InputRows(FunctionType function, Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
    this.taker = "function";
    function.declared().forEach(parameter -> types.put(types.size(), parameter.type()));
  }

  public InputRows(SelectionDAG graph, Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
    this.taker = "graph";
    for (SDNode node : graph.getNodes()) {
      if (node.getAttribute() instanceof Attribute.Input input) {
        types.put(
            input.index(),
            graph
                .getPrototype()
                .map(p -> p.arguments().get(input.index()))
                .orElse(node.getValueType(0)));
      }
    }
  }

  /**
   * The rows of a file; none if any has a mistake. They are checked first, and parsed again as they
   * are used, since together they may fill the heap.
   */
  public Iterable<Call> read(Path file) {
    List<Span> lines = Source.read(file, diagnostics).map(Source::lines).orElse(List.of());
    long rows = lines.stream().filter(line -> row(line).isPresent()).count();
    if (rows == 0 && !diagnostics.hasErrors()) {
      diagnostics.report(
          Code.BAD_INPUT,
          Span.ofFile(file.toString()),
          "has no rows; for a " + taker + " without arguments, give a row with a 0");
    }
    return diagnostics.hasErrors()
        ? List.of()
        : () -> lines.stream().flatMap(line -> row(line).stream()).iterator();
  }

  private Optional<Call> row(Span line) {
    List<BigInteger> arguments = new ArrayList<>();
    int needed = types.isEmpty() ? 0 : types.lastKey() + 1;
    int columns = 0;
    for (Matcher word = WORD.matcher(COMMENT.split(line.text(), 2)[0]); word.find(); columns++) {
      BigInteger bits = bits(line.slice(word.start(), word.end()), types.get(columns));
      if (columns < needed) {
        arguments.add(bits);
      }
    }
    if (columns > 0 && columns < needed) {
      diagnostics.report(
          Code.BAD_INPUT,
          line,
          "the " + taker + " takes " + needed + " arguments, and this row has " + columns);
    }
    return columns == 0 ? Optional.empty() : Optional.of(new Call(line, arguments));
  }

  private BigInteger bits(Span word, @Nullable EVT type) {
    Matcher digits = BITS.matcher(word.text());
    if (!digits.matches()) {
      diagnostics.report(
          Code.BAD_INPUT, word, "expected a bit pattern in hexadecimal, such as 0xff");
      return BigInteger.ZERO;
    }
    BigInteger bits = new BigInteger(digits.group(1), 16);
    if (type != null && bits.bitLength() > type.getSizeInBits()) {
      diagnostics.report(Code.BAD_INPUT, word, "this does not fit the argument's type, " + type);
    }
    return bits;
  }
}
