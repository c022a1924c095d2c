package dev.lowergen.importer.cpp.cases;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.eval.names.LlvmNames;
import dev.lowergen.grammar.CppParser.AssignmentContext;
import dev.lowergen.grammar.CppParser.BinaryContext;
import dev.lowergen.grammar.CppParser.BlockContext;
import dev.lowergen.grammar.CppParser.CallContext;
import dev.lowergen.grammar.CppParser.CompoundContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.IfContext;
import dev.lowergen.grammar.CppParser.LabelContext;
import dev.lowergen.grammar.CppParser.LeaveContext;
import dev.lowergen.grammar.CppParser.MemberContext;
import dev.lowergen.grammar.CppParser.NameContext;
import dev.lowergen.grammar.CppParser.ParameterContext;
import dev.lowergen.grammar.CppParser.ReturnContext;
import dev.lowergen.grammar.CppParser.SimpleContext;
import dev.lowergen.grammar.CppParser.StatementContext;
import dev.lowergen.grammar.CppParser.SwitchContext;
import dev.lowergen.grammar.CppParser.UnreadableContext;
import dev.lowergen.grammar.CppParser.VariableContext;
import dev.lowergen.importer.cpp.draft.LlvmApi;
import dev.lowergen.importer.cpp.outline.Entity;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import dev.lowergen.importer.cpp.tokens.CppToken;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.ParseTree;
import org.jspecify.annotations.Nullable;

/**
 * Follows a node whose opcode a method never names through that method: past each {@code if} that
 * tests for opcodes, and into the default of each {@code switch} on the opcode. Any other statement
 * that might leave the method makes the end unknown.
 */
final class DefaultPath {
  sealed interface End {}

  record Aborts(Span statement) implements End {}

  /** Calls the same method of another class. */
  record Delegates(String owner) implements End {}

  private enum Other implements End {
    GOES_ON,
    BREAKS,
    UNKNOWN
  }

  private final Entity.Procedure method;
  private final Set<String> opcodes = new HashSet<>();

  /** The variables that hold the node's opcode. */
  private final Set<String> copies = new HashSet<>();

  private final String node;

  DefaultPath(Entity.Procedure method) {
    this.method = method;
    this.node =
        method.parameters().stream()
            .flatMap(List::stream)
            .findFirst()
            .map(ParameterContext::ID)
            .map(ParseTree::getText)
            .orElse("");
  }

  End follow() {
    return method.body().tree().map(body -> all(items(body.block()))).orElse(Other.UNKNOWN);
  }

  /** The opcodes that leave the path that has been followed. */
  Set<String> opcodesWithCases() {
    return opcodes;
  }

  private static List<ParserRuleContext> items(BlockContext block) {
    return block.getRuleContexts(ParserRuleContext.class);
  }

  private End all(List<ParserRuleContext> items) {
    for (ParserRuleContext item : items) {
      End end = one(item);
      if (end != Other.GOES_ON) {
        return end;
      }
    }
    return Other.GOES_ON;
  }

  private End one(ParserRuleContext item) {
    if (isUnclear(item)) {
      return Other.UNKNOWN;
    } else if (item instanceof CompoundContext compound) {
      return all(items(compound.block()));
    } else if (item instanceof SwitchContext choice && isOpcode(choice.condition().expression())) {
      return cases(choice);
    } else if (item instanceof IfContext choice && names(choice.condition().expression())) {
      return choice.statement(1) == null ? Other.GOES_ON : one(choice.statement(1));
    } else if (item instanceof LeaveContext) {
      return Other.BREAKS;
    } else if (item instanceof ReturnContext end) {
      return Optional.ofNullable(end.expression())
          .flatMap(value -> call(value, end))
          .orElse(Other.UNKNOWN);
    } else if (item instanceof SimpleContext simple) {
      return simple(simple);
    }
    return mayJump(item) ? Other.UNKNOWN : Other.GOES_ON;
  }

  private End simple(SimpleContext statement) {
    for (VariableContext variable : ParseTrees.find(statement, VariableContext.class)) {
      if (ParseTrees.arguments(variable).stream().anyMatch(this::isOpcode)) {
        copies.add(variable.declarator().word.getText());
      }
    }
    return ParseTrees.all(statement.start().expressions()).stream()
        .flatMap(expression -> call(expression, statement).stream())
        .findFirst()
        .orElse(changesNode(statement) ? Other.UNKNOWN : Other.GOES_ON);
  }

  private Optional<End> call(ExpressionContext expression, StatementContext statement) {
    Optional<NameContext> callee =
        expression instanceof CallContext call
            ? ParseTrees.name(call.expression())
            : Optional.empty();
    if (callee.isEmpty()) {
      return Optional.empty();
    }
    String word = ParseTrees.word(callee.get());
    List<String> qualifiers = ParseTrees.qualifiers(callee.get());
    if (LlvmApi.ABORTS.contains(word)) {
      return Optional.of(new Aborts(ParseTrees.span(statement)));
    }
    return method.name().is(word) && !qualifiers.isEmpty()
        ? Optional.of(new Delegates(qualifiers.get(qualifiers.size() - 1)))
        : Optional.empty();
  }

  private End cases(SwitchContext choice) {
    if (!(choice.statement() instanceof CompoundContext body) || !addLabels(body)) {
      return Other.UNKNOWN;
    }
    List<ParserRuleContext> items = items(body.block());
    List<ParserRuleContext> fromDefault =
        items.stream().dropWhile(item -> !isDefault(item)).toList();
    End end = all(fromDefault);
    return end == Other.BREAKS ? Other.GOES_ON : end;
  }

  private static boolean isDefault(ParserRuleContext item) {
    return item instanceof LabelContext label && label.expression() == null;
  }

  /**
   * False if the switch may have a label that is not plainly an opcode, or a default in a block.
   */
  private boolean addLabels(CompoundContext body) {
    return !isUnclear(body) && items(body.block()).stream().allMatch(item -> addLabels(item, true));
  }

  private boolean addLabels(ParserRuleContext item, boolean isOutermost) {
    if (isUnclear(item)) {
      // Further in, what cannot be read is taken for a part of its case.
      return !isOutermost;
    } else if (item instanceof LabelContext label) {
      return label.expression() == null ? isOutermost : add(label.expression());
    }
    return item instanceof SwitchContext
        || ParseTrees.find(item, StatementContext.class).stream()
            .allMatch(inner -> addLabels(inner, false));
  }

  /** Whether a condition holds only for opcodes that it names, which then count as cases. */
  private boolean names(@Nullable ExpressionContext condition) {
    if (condition == null || !(ParseTrees.bare(condition) instanceof BinaryContext binary)) {
      return false;
    }
    ExpressionContext left = binary.expression(0);
    ExpressionContext right = binary.expression(1);
    return switch (ParseTrees.operator(binary)) {
      case "||" -> names(left) && names(right);
      case "&&" -> names(left) || names(right);
      case "==" -> (isOpcode(left) && add(right)) || (isOpcode(right) && add(left));
      default -> false;
    };
  }

  /** A name in {@code ToyISD} is a node of the target's. Any other might stand for any opcode. */
  private boolean add(ExpressionContext opcode) {
    Optional<NameContext> name = ParseTrees.name(opcode);
    if (name.isEmpty()) {
      return false;
    }
    String word = ParseTrees.word(name.get());
    List<String> qualifiers = ParseTrees.qualifiers(name.get());
    if (qualifiers.isEmpty() || qualifiers.get(0).equals("ISD")) {
      opcodes.add(LlvmApi.renamed(word).orElse(word));
    }
    return qualifiers.isEmpty() ? LlvmNames.isReserved(word) : qualifiers.get(0).endsWith("ISD");
  }

  private boolean isOpcode(@Nullable ExpressionContext tree) {
    if (tree == null) {
      return false;
    }
    ExpressionContext bare = ParseTrees.bare(tree);
    if (bare instanceof CallContext call && call.expression() instanceof MemberContext member) {
      return member.name().getText().equals("getOpcode")
          && List.of(node, node + ".getNode()").contains(member.expression().getText());
    }
    return copies.contains(bare.getText());
  }

  private boolean changesNode(ParserRuleContext item) {
    return ParseTrees.find(item, AssignmentContext.class).stream()
        .map(assignment -> assignment.expression(0).getText())
        .anyMatch(changed -> changed.equals(node) || copies.contains(changed));
  }

  private boolean mayJump(ParserRuleContext item) {
    return changesNode(item)
        || ParseTrees.find(item, StatementContext.class).stream()
            .anyMatch(
                inner ->
                    inner instanceof ReturnContext
                        || inner instanceof LeaveContext
                        || isUnclear(inner)
                        || mayJump(inner));
  }

  /** A macro that is not in sight may hold a label or a {@code return}. */
  private static boolean isUnclear(ParserRuleContext item) {
    if (item.exception != null || item instanceof UnreadableContext) {
      return true;
    }
    CppToken first = ParseTrees.first(item);
    return item instanceof SimpleContext simple
        && simple.start().expressions() != null
        && first.isWord()
        && CppToken.looksLikeMacro(first.getText());
  }
}
