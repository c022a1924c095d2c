package dev.lowergen.eval.classes;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.syntax.RewriteSyntax;
import dev.lowergen.syntax.Statement;
import dev.lowergen.syntax.Statement.RecordDef;
import java.util.List;

/** Says where each sort of statement may stand, and reports one that stands elsewhere. */
final class Placement {
  private Placement() {}

  /** Checks the statements of a file, a class or a def, and all within them. */
  static void check(List<Statement> body, Diagnostics diagnostics) {
    check(body, /* isOutermost= */ true, diagnostics);
  }

  private static void check(List<Statement> body, boolean isOutermost, Diagnostics diagnostics) {
    for (Statement statement : body) {
      if (statement instanceof RecordDef record) {
        diagnostics.report(
            Code.MISPLACED,
            record.name().span(),
            "a class or def stands only at the top of a file");
      } else if (!isOutermost && settlesFirst(statement)) {
        diagnostics.report(
            Code.MISPLACED,
            statement.span(),
            (choosesCells(statement) ? "the release and its types" : "fields and opcodes")
                + " settle before any rule runs, so this stands only directly in a class or def");
      }
      check(statement.body(), /* isOutermost= */ false, diagnostics);
    }
  }

  private static boolean settlesFirst(Statement statement) {
    return statement instanceof Statement.Field
        || statement instanceof Statement.Feature
        || statement instanceof Statement.Let
        || isVocabulary(statement);
  }

  private static boolean isVocabulary(Statement statement) {
    return statement instanceof Statement.NewOpcode || choosesCells(statement);
  }

  /** Whether it is an {@code llvm} or a {@code type} line. */
  static boolean choosesCells(Statement statement) {
    return statement instanceof Statement.NewType || statement instanceof Statement.ReleaseChoice;
  }

  /** Whether a statement means the same for every def, and so may stand outside them. */
  static boolean isShared(Statement statement) {
    return statement instanceof Statement.Defvar
        || statement instanceof Statement.Var
        || statement instanceof Statement.Function
        || statement instanceof Statement.Unfinished
        || statement instanceof Statement.Multiclass
        || isVocabulary(statement)
        || (statement instanceof Statement.Rewrite rewrite && isDeclaration(rewrite.content()))
        || statement instanceof Statement.Assert;
  }

  private static boolean isDeclaration(RewriteSyntax content) {
    return content instanceof RewriteSyntax.NodeMeaning
        || content instanceof RewriteSyntax.Immediate
        || content instanceof RewriteSyntax.Method;
  }
}
