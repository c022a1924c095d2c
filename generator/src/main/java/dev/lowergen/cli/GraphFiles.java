package dev.lowergen.cli;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.diagnostic.Spelling;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.TargetOpcode;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.text.GraphSyntaxException;
import dev.lowergen.runtime.text.GraphText;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Reads the files of the commands that work on graphs, with located messages. */
record GraphFiles(Diagnostics diagnostics) {
  private static final Pattern WORD = Pattern.compile("//.*|#.*|[^\\h,]+");

  /** The arguments of one call. */
  record InputRow(Span line, List<BigInteger> arguments) {}

  Optional<SelectionDAG> graph(Path file, List<TargetOpcode> own) {
    return Source.readUpTo(Limit.GRAPH_BYTES, file, diagnostics)
        .flatMap(source -> graph(source, own));
  }

  private Optional<SelectionDAG> graph(Source source, List<TargetOpcode> own) {
    try {
      return Optional.of(GraphText.parse(source.text(), own));
    } catch (GraphSyntaxException e) {
      List<Span> lines = source.lines();
      for (GraphSyntaxException.Mistake mistake : e.mistakes()) {
        Span span = lines.get(mistake.line() - 1).slice(mistake.start(), mistake.end());
        diagnostics.report(
            Code.BAD_GRAPH,
            span,
            mistake.message() + Spelling.suggestion(span.text(), mistake.choices()));
      }
      return Optional.empty();
    }
  }

  /**
   * The rows that have no mistake. Columns for arguments that the graph does not have are ignored.
   */
  List<InputRow> inputs(Path file, SelectionDAG graph) {
    SortedMap<Integer, EVT> types = new TreeMap<>();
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
    List<InputRow> rows =
        Source.read(file, diagnostics).stream()
            .flatMap(source -> source.lines().stream())
            .flatMap(line -> row(line, types).stream())
            .toList();
    if (rows.isEmpty() && !diagnostics.hasErrors()) {
      diagnostics.report(
          Code.BAD_INPUT,
          Span.ofFile(file.toString()),
          "has no rows; for a graph without arguments, give a row with a 0");
    }
    return rows;
  }

  private Optional<InputRow> row(Span line, SortedMap<Integer, EVT> types) {
    int errorsBefore = diagnostics.errorsReported();
    List<Span> words =
        WORD.matcher(line.text())
            .results()
            .filter(w -> !w.group().matches("(//|#).*"))
            .map(w -> line.slice(w.start(), w.end()))
            .toList();
    List<BigInteger> arguments = new ArrayList<>();
    for (Span word : words) {
      String digits = word.text().replaceFirst("^0[xX]", "");
      EVT type = types.get(arguments.size());
      boolean isPattern = digits.length() <= EVT.MAX_BITS / 4 && digits.matches("\\p{XDigit}+");
      arguments.add(isPattern ? new BigInteger(digits, 16) : BigInteger.ZERO);
      if (!isPattern) {
        diagnostics.report(
            Code.BAD_INPUT, word, "expected a bit pattern in hexadecimal, such as 0xff");
      } else if (type != null
          && arguments.get(arguments.size() - 1).bitLength() > type.getSizeInBits()) {
        diagnostics.report(Code.BAD_INPUT, word, "this does not fit the argument's type, " + type);
      }
    }
    int needed = types.isEmpty() ? 0 : types.lastKey() + 1;
    if (!words.isEmpty() && words.size() < needed) {
      diagnostics.report(
          Code.BAD_INPUT,
          line,
          "the graph takes " + needed + " arguments, and this row has " + words.size());
    }
    return Optional.of(new InputRow(line, arguments))
        .filter(row -> !words.isEmpty() && diagnostics.errorsReported() == errorsBefore);
  }
}
