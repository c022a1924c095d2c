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
 * Finds what a method such as {@code LowerOperation} does with an opcode that it has no case for.
 * The path goes past each {@code if} that tests for opcodes, and into the default of each {@code
 * switch} on the opcode. Any other statement that might leave the method makes the end unknown.
 */
final class DefaultPath {
  /** Where the path ends. */
  sealed interface End {}

  /** Calls {@code llvm_unreachable} or the like. */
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
  private final Set<String> opcodeVariables = new HashSet<>();

  private final String nodeParameter;

  DefaultPath(Entity.Procedure method) {
    this.method = method;
    this.nodeParameter =
        method.parameters().stream()
            .flatMap(List::stream)
            .findFirst()
            .map(ParameterContext::ID)
            .map(ParseTree::getText)
            .orElse("");
  }

  End follow() {
    return method.body().tree().map(body -> followEach(items(body.block()))).orElse(Other.UNKNOWN);
  }

  /** The opcodes that branch off the path. It is complete once {@link #follow()} has returned. */
  Set<String> opcodesWithCases() {
    return opcodes;
  }

  private static List<ParserRuleContext> items(BlockContext block) {
    return block.getRuleContexts(ParserRuleContext.class);
  }

  private End followEach(List<ParserRuleContext> items) {
    for (ParserRuleContext item : items) {
      End end = follow(item);
      if (end != Other.GOES_ON) {
        return end;
      }
    }
    return Other.GOES_ON;
  }

  private End follow(ParserRuleContext item) {
    if (isUnclear(item)) {
      return Other.UNKNOWN;
    } else if (item instanceof CompoundContext compound) {
      return followEach(items(compound.block()));
    } else if (item instanceof SwitchContext choice && isOpcode(choice.condition().expression())) {
      return followDefault(choice);
    } else if (item instanceof IfContext choice
        && addTestedOpcodes(choice.condition().expression())) {
      return choice.statement(1) == null ? Other.GOES_ON : follow(choice.statement(1));
    } else if (item instanceof LeaveContext) {
      return Other.BREAKS;
    } else if (item instanceof ReturnContext end) {
      return Optional.ofNullable(end.expression())
          .flatMap(value -> endAtCall(value, end))
          .orElse(Other.UNKNOWN);
    } else if (item instanceof SimpleContext simple) {
      return followSimple(simple);
    }
    return mayJump(item) ? Other.UNKNOWN : Other.GOES_ON;
  }

  private End followSimple(SimpleContext statement) {
    for (VariableContext variable : ParseTrees.find(statement, VariableContext.class)) {
      List<ExpressionContext> value = ParseTrees.arguments(variable);
      if (value.size() == 1 && isOpcode(value.get(0))) {
        opcodeVariables.add(variable.declarator().word.getText());
      }
    }
    return ParseTrees.all(statement.start().expressions()).stream()
        .flatMap(expression -> endAtCall(expression, statement).stream())
        .findFirst()
        .orElse(changesNode(statement) ? Other.UNKNOWN : Other.GOES_ON);
  }

  private Optional<End> endAtCall(ExpressionContext expression, StatementContext statement) {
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

  private End followDefault(SwitchContext choice) {
    if (!(choice.statement() instanceof CompoundContext body) || !addLabels(body)) {
      return Other.UNKNOWN;
    }
    List<ParserRuleContext> items = items(body.block());
    List<ParserRuleContext> fromDefault =
        items.stream().dropWhile(item -> !isDefault(item)).toList();
    End end = followEach(fromDefault);
    return end == Other.BREAKS ? Other.GOES_ON : end;
  }

  private static boolean isDefault(ParserRuleContext item) {
    return item instanceof LabelContext label && label.expression() == null;
  }

  /** Adds the cases. False if one is not plainly an opcode, or the default is inside a block. */
  private boolean addLabels(CompoundContext body) {
    return !isUnclear(body) && items(body.block()).stream().allMatch(item -> addLabels(item, true));
  }

  private boolean addLabels(ParserRuleContext item, boolean isOutermost) {
    if (isUnclear(item)) {
      // Inside a case, a statement that cannot be read is assumed to hide no label.
      return !isOutermost;
    } else if (item instanceof LabelContext label) {
      return label.expression() == null ? isOutermost : addOpcode(label.expression());
    }
    return item instanceof SwitchContext
        || ParseTrees.find(item, StatementContext.class).stream()
            .allMatch(inner -> addLabels(inner, false));
  }

  /** Whether a condition holds only for opcodes that it names, which then count as cases. */
  private boolean addTestedOpcodes(@Nullable ExpressionContext condition) {
    if (condition == null || !(ParseTrees.bare(condition) instanceof BinaryContext binary)) {
      return false;
    }
    ExpressionContext left = binary.expression(0);
    ExpressionContext right = binary.expression(1);
    return switch (ParseTrees.operator(binary)) {
      case "||" -> addTestedOpcodes(left) && addTestedOpcodes(right);
      case "&&" -> addTestedOpcodes(left) || addTestedOpcodes(right);
      case "==" -> (isOpcode(left) && addOpcode(right)) || (isOpcode(right) && addOpcode(left));
      default -> false;
    };
  }

  /**
   * Adds an opcode of LLVM's, and passes over one of the target's, such as {@code ToyISD::CALL}.
   * False for any other expression, which might stand for any opcode.
   */
  private boolean addOpcode(ExpressionContext opcode) {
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
          && List.of(nodeParameter, nodeParameter + ".getNode()")
              .contains(member.expression().getText());
    }
    return opcodeVariables.contains(bare.getText());
  }

  private boolean changesNode(ParserRuleContext item) {
    return ParseTrees.find(item, AssignmentContext.class).stream()
        .map(assignment -> assignment.expression(0).getText())
        .anyMatch(changed -> changed.equals(nodeParameter) || opcodeVariables.contains(changed));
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
