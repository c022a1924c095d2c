package dev.lowergen.importer.ir.syntax;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.IrParser.AttachmentContext;
import dev.lowergen.grammar.IrParser.StatementContext;
import dev.lowergen.runtime.dag.SourceLocation;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A module's metadata, which stays text until a part is asked for. It cannot change what a program
 * does, so what is missing or misshapen is passed over.
 */
public final class Metadata {
  private static final Pattern REFERENCE = Pattern.compile("!\\d++");
  private static final Pattern ABI = Pattern.compile("!\"target-abi\"\\s*+,\\s*+!(\"[^\"]*+\")");

  private final Map<String, IrToken> nodes = new HashMap<>();
  private final Map<String, Optional<SourceLocation>> locations = new HashMap<>();
  private final Map<String, Optional<String>> filesOfScopes = new HashMap<>();
  private final Map<String, Optional<String>> fileNames = new HashMap<>();

  void define(String name, IrToken node) {
    nodes.put(name, node);
  }

  /** The module's flag {@code target-abi}. */
  public Optional<String> abi() {
    return REFERENCE
        .matcher(textOf("!llvm.module.flags"))
        .results()
        .map(MatchResult::group)
        .distinct()
        .flatMap(flag -> ABI.matcher(textOf(flag)).results())
        .map(found -> Literals.string(found.group(1)))
        .findFirst();
  }

  private String textOf(String name) {
    IrToken node = nodes.get(name);
    return node == null ? "" : node.getText();
  }

  /** The place that a statement's {@code !dbg} names, or else its own in the file of IR. */
  public SourceLocation locationOf(StatementContext statement) {
    for (AttachmentContext attachment : statement.attachments) {
      if (((IrToken) attachment.kind).is("!dbg")) {
        Optional<SourceLocation> found =
            locations.computeIfAbsent(attachment.node.getText(), this::location);
        if (found.isPresent()) {
          return found.get();
        }
      }
    }
    Span span = IrToken.span(statement.start);
    int line = span.line();
    int lineStart = span.source().lines().get(line - 1).start();
    return new SourceLocation(span.source().name(), line, span.start() - lineStart + 1);
  }

  private Optional<SourceLocation> location(String node) {
    int line = number(field(node, "line"));
    return filesOfScopes
        .computeIfAbsent(
            field(node, "scope"),
            scope -> fileNames.computeIfAbsent(field(scope, "file"), this::fileName))
        .filter(file -> line > 0)
        .map(file -> new SourceLocation(file, line, number(field(node, "column"))));
  }

  private Optional<String> fileName(String file) {
    return Optional.of(field(file, "filename"))
        .filter(name -> name.startsWith("\""))
        .map(Literals::string);
  }

  private static int number(String text) {
    try {
      return Math.max(0, Integer.parseInt(text));
    } catch (NumberFormatException absent) {
      return 0;
    }
  }

  /** The string, number or reference after {@code name:} in a node; empty if there is none. */
  private String field(String node, String name) {
    IrToken token = nodes.get(node);
    if (token == null) {
      return "";
    }
    Scanner in = new Scanner(token.source(), token.start());
    boolean isNext = false;
    for (char first = in.peek(); in.at < token.end(); first = in.skipSpace()) {
      int start = in.at;
      if (first == '"') {
        in.skipString();
      } else {
        in.at++;
        if (first == '!' || Scanner.isInWord(first)) {
          in.skipWord();
        }
      }
      if (isNext) {
        return in.text.substring(start, in.at);
      }
      isNext = in.at - start == name.length() && in.text.startsWith(name, start) && in.skip(':');
    }
    return "";
  }
}
