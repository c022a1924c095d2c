package dev.lowergen.emit.cpp.code;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Lays C++ out much as LLVM's own style does: 80 columns, and no braces around one statement. */
public final class CodePrinter {
  private static final int WIDTH = 80;

  /** Past this column, lining arguments up with their bracket would leave too little room. */
  private static final int DEEPEST_BRACKET = 44;

  private final StringBuilder out = new StringBuilder();

  /** Text as it is. */
  public void line(String text) {
    out.append(text).append('\n');
  }

  /** A paragraph of a comment, whose first word may be a dash. */
  public void comment(String text) {
    fill("// ", text.startsWith("- ") ? "//   " : "// ", List.of(text.split(" ")));
  }

  public void print(List<CppCode> statements) {
    print(statements, "");
  }

  private void print(List<CppCode> statements, String indent) {
    for (CppCode code : statements) {
      if (code instanceof CppCode.Simple simple) {
        wrap(simple.text().isEmpty() ? "" : indent, simple.text());
      } else if (code instanceof CppCode.Nest nest) {
        printChain(nest, indent);
      } else if (code instanceof CppCode.Braced braced) {
        wrap(indent, braced.head() + " {");
        print(braced.body(), indent + "  ");
        line(indent + "}" + braced.tail());
      } else {
        printSwitch((CppCode.Switch) code, indent);
      }
    }
  }

  /** The arms of a chain of {@code else if} all have braces, or none has. */
  private void printChain(CppCode.Nest first, String indent) {
    List<CppCode.Nest> arms = new ArrayList<>(List.of(first));
    List<CppCode> rest = first.otherwise();
    while (rest.size() == 1 && rest.get(0) instanceof CppCode.Nest next && next.isIf()) {
      arms.add(new CppCode.Nest("else " + next.head(), next.body(), List.of()));
      rest = next.otherwise();
    }
    if (!rest.isEmpty()) {
      arms.add(new CppCode.Nest("else", rest, List.of()));
    }
    boolean isBare = arms.stream().allMatch(arm -> needsNoBraces(arm.body(), arms.size() == 1));
    for (int i = 0; i < arms.size(); i++) {
      String head = arms.get(i).head();
      wrap(indent, isBare ? head : (i == 0 ? "" : "} ") + head + " {");
      print(arms.get(i).body(), indent + "  ");
    }
    if (!isBare) {
      line(indent + "}");
    }
  }

  private static boolean needsNoBraces(List<CppCode> body, boolean mayNest) {
    return body.size() == 1
        && (body.get(0) instanceof CppCode.Simple
            || (mayNest
                && body.get(0) instanceof CppCode.Nest inner
                && inner.otherwise().isEmpty()
                && needsNoBraces(inner.body(), true)));
  }

  private void printSwitch(CppCode.Switch choice, String indent) {
    line(indent + "switch (" + choice.value() + ") {");
    for (CppCode.Arm arm : choice.arms()) {
      List<String> labels = arm.constants().stream().map(name -> "case " + name + ":").toList();
      fill(indent, indent, labels.isEmpty() ? List.of("default:") : labels);
      print(arm.body(), indent + "  ");
    }
    line(indent + "}");
  }

  private void fill(String start, String restart, List<String> words) {
    StringBuilder line = new StringBuilder(start).append(words.get(0));
    for (String word : words.subList(1, words.size())) {
      if (line.length() + 1 + word.length() > WIDTH) {
        line(line.toString());
        line = new StringBuilder(restart).append(word);
      } else {
        line.append(' ').append(word);
      }
    }
    line(line.toString());
  }

  /** Fills lines, and starts each under the innermost open bracket. */
  private void wrap(String indent, String text) {
    String bare = withoutStrings(text);
    Deque<Integer> margins = new ArrayDeque<>(List.of(indent.length() + 4));
    StringBuilder line = new StringBuilder(indent);
    for (int i = 0; i < text.length(); i++) {
      if (isBreak(bare, i) && line.length() + endOfItem(bare, i + 1) - i > WIDTH) {
        line(line.toString());
        line = new StringBuilder(" ".repeat(margins.getFirst()));
        continue;
      }
      line.append(text.charAt(i));
      if (depthChange(bare, i) > 0) {
        margins.push(line.length() > DEEPEST_BRACKET ? margins.getFirst() : line.length());
      } else if (depthChange(bare, i) < 0 && margins.size() > 1) {
        margins.pop();
      }
    }
    line(line.toString());
  }

  /** The same text with each string blotted out, so that nothing in one counts as C++. */
  private static String withoutStrings(String text) {
    char[] bare = text.toCharArray();
    boolean isInside = false;
    for (int i = 0; i < bare.length; i++) {
      isInside ^= text.charAt(i) == '"' && !text.startsWith("\\", i - 1);
      bare[i] = isInside ? '_' : bare[i];
    }
    return new String(bare);
  }

  private static boolean isBreak(String text, int at) {
    return text.charAt(at) == ' '
        && (text.startsWith(",", at - 1)
            || text.startsWith("&&", at - 2)
            || text.startsWith("||", at - 2)
            || text.startsWith("==", at - 2)
            || text.startsWith(" const override", at)
            || text.startsWith(" ? ", at)
            || text.startsWith(" : &", at));
  }

  /** The next place to break that is in no bracket which opens from here on. */
  private static int endOfItem(String text, int from) {
    int depth = 0;
    int at = from;
    for (; at < text.length() && !(depth <= 0 && isBreak(text, at)); at++) {
      depth += depthChange(text, at);
    }
    return at;
  }

  private static int depthChange(String text, int at) {
    return switch (text.charAt(at)) {
      case '(', '{' -> 1;
      case ')', '}' -> -1;
      default -> 0;
    };
  }

  @Override
  public String toString() {
    return out.toString();
  }
}
