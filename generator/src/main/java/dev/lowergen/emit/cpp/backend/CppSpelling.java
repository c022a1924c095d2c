package dev.lowergen.emit.cpp.backend;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.lowergen.emit.family.JavaNames;
import dev.lowergen.model.Target;
import dev.lowergen.model.feature.Condition;
import dev.lowergen.model.feature.Feature;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.RTLIB;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How the names and values of one def are spelled in C++. */
public final class CppSpelling {
  private static final String LOWERING = "TargetLowering";
  private static final String NAME = "[A-Za-z_]\\w*";

  /**
   * The comment that {@code import} puts beside a feature which is not just a method's name, such
   * as {@code Subtarget.hasBCNT(32)} or {@code TM.Options.ExceptionModel is SjLj}.
   */
  private static final Pattern QUESTION =
      Pattern.compile(
          "[^,;/]*;\\h*//\\h*(Subtarget|TM)\\.((?:[\\w.]|\\([\\w:, -]*\\))++)(?: is (\\w+))?\\s*");

  private final String stem;
  private final BackendNames given;
  private final Map<String, String> features = new HashMap<>();

  public CppSpelling(Target target, BackendNames given) {
    this.stem = stemOf(target.family().name());
    this.given = given;
    target.features().forEach(feature -> features.put(feature.name(), questionFor(feature)));
  }

  /** {@code X86TargetLowering} gives X86, and {@code my-cpu} MyCpu. */
  public static String stemOf(String name) {
    String stem = name.replaceFirst("(?<=.)" + LOWERING + "$", "");
    return stem.matches(NAME) ? stem : JavaNames.typeStem(stem);
  }

  public String loweringClass() {
    return given.loweringClass().orElse(stem + LOWERING);
  }

  /** A call of one of the subtarget's methods, as in {@code hasFPU()}. */
  public String ofSubtarget(String call) {
    return given.subtarget().orElse("Subtarget.") + call;
  }

  public String condition(Condition condition) {
    return condition.spell(name -> requireNonNull(features.get(name)));
  }

  private String questionFor(Feature feature) {
    Matcher comment = QUESTION.matcher(feature.span().wholeLine().text());
    if (!comment.matches()) {
      return ofSubtarget(feature.name() + "()");
    }
    // In LLVM's style a method starts with a small letter, and a data member with a capital.
    String path = comment.group(2).replaceAll("(?<=^|\\.)[a-z]\\w*+(?!\\()", "$0()");
    String answer =
        comment.group(1).equals("TM") ? "getTargetMachine()." + path : ofSubtarget(path);
    return comment.group(3) == null
        ? answer
        : "(%1$s == decltype(%1$s)::%2$s)".formatted(answer, comment.group(3));
  }

  /** A register class is a name, or else C++ that gives one. Empty if it can be neither. */
  public Optional<String> registerClass(String text) {
    if (text.matches(NAME)) {
      return Optional.of("&" + given.namespace().orElse(stem) + "::" + text + "RegClass");
    }
    return Optional.of(text)
        .filter(CppSpelling::isOneArgument)
        .map(choice -> choice.replaceAll(" *(\\?|(?<!:):(?!:)) *", " $1 "));
  }

  /** Whether a text is sure to end within the call that it is put in. */
  private static boolean isOneArgument(String text) {
    int depth = 0;
    for (int i = 0; i < text.length() && depth >= 0; i++) {
      char next = text.charAt(i);
      depth += next == '(' ? 1 : next == ')' || (next == ',' && depth == 0) ? -1 : 0;
    }
    return depth == 0 && text.matches("[A-Za-z_&(][\\w .,:?!&|()>=-]*");
  }

  /** A key or a value of a table. */
  public static String constant(Object value) {
    if (value instanceof EVT) {
      return "MVT::" + value;
    } else if (value instanceof RTLIB call) {
      return "RTLIB::" + call.name();
    } else if (value instanceof Opcode opcode) {
      return "ISD::" + opcode.name();
    }
    boolean isOfIsd =
        value instanceof CondCode
            || value instanceof LoadExtType
            || value instanceof MemIndexedMode;
    return (isOfIsd ? "ISD::" : "") + value;
  }

  public static String string(String text) {
    return '"' + escape(text).replace("\"", "\\\"") + '"';
  }

  /** Leaves nothing that could end a comment, join two lines or start a trigraph. */
  public static String escape(String text) {
    StringBuilder ascii = new StringBuilder();
    byte last = 0;
    for (byte next : text.getBytes(UTF_8)) {
      boolean isPlain = next >= ' ' && next <= '~' && next != '\\' && !(next == '?' && last == '?');
      ascii.append(isPlain ? Character.toString(next) : "\\%03o".formatted(next & 0xff));
      last = next;
    }
    return ascii.toString();
  }
}
