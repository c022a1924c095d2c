package dev.lowergen.cli;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.diagnostic.Spelling;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.text.GraphSyntaxException;
import dev.lowergen.runtime.text.GraphText;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Reads graphs, with located messages. */
record GraphFiles(Diagnostics diagnostics) {

  Optional<SelectionDAG> graph(Path file, Optional<TargetLoweringBase> tables) {
    return Source.readUpTo(Limit.GRAPH_BYTES, file, diagnostics)
        .flatMap(source -> graph(source, tables));
  }

  private Optional<SelectionDAG> graph(Source source, Optional<TargetLoweringBase> tables) {
    try {
      return Optional.of(
          tables.isPresent()
              ? GraphText.parse(source.text(), tables.get())
              : GraphText.parse(source.text()));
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
}
