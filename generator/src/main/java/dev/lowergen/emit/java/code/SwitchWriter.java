package dev.lowergen.emit.java.code;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.lowergen.emit.family.JavaNames;
import dev.lowergen.plan.choice.Choice;
import dev.lowergen.plan.choice.Choice.Case;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes a decision tree as the body of a method, with helper methods for what does not fit. */
record SwitchWriter(
    Members members, TypeName returns, String method, List<ParameterSpec> parameters) {
  private static final ClassName STANDARD = ClassName.get(ISD.class);

  /** What is left of 100 columns beside the deepest case's indentation and its arrow. */
  private static final int LABEL_COLUMNS = 87;

  private static final int CONTINUATION = 4;

  CodeBlock statements(Choice<Expression> tree) {
    if (tree instanceof Choice.Switch<Expression> choice && isOnAnyOpcode(choice)) {
      return byEnum(choice);
    }
    return CodeBlock.of("return $L;\n", expression(MethodSize.fits(tree) ? tree : shortened(tree)));
  }

  // Opcodes are constants of several enums, and Java switches on one at a time.

  private boolean isOnAnyOpcode(Choice.Switch<Expression> choice) {
    return choice.firstLabel() instanceof Opcode
        && !choice.parameter().equals("this")
        && parameters.stream()
            .filter(parameter -> parameter.name().equals(choice.parameter()))
            .allMatch(parameter -> parameter.type().equals(TypeName.get(Opcode.class)));
  }

  private CodeBlock byEnum(Choice.Switch<Expression> choice) {
    Map<ClassName, List<Case<Expression>>> cases = new LinkedHashMap<>();
    for (Case<Expression> each : choice.cases()) {
      Map<ClassName, List<Object>> labels = new LinkedHashMap<>();
      for (Object label : each.labels()) {
        ClassName holder = members.classes().enumOf((Opcode) label);
        labels.computeIfAbsent(holder, h -> new ArrayList<>()).add(label);
      }
      labels.forEach(
          (holder, some) ->
              cases
                  .computeIfAbsent(holder, h -> new ArrayList<>())
                  .add(new Case<>(some, each.then())));
    }
    CodeBlock.Builder code = CodeBlock.builder();
    cases.forEach(
        (holder, some) -> {
          List<ParameterSpec> known = new ArrayList<>(parameters);
          known.add(0, ParameterSpec.builder(holder, "key").build());
          SwitchWriter inner = new SwitchWriter(members, returns, method, known);
          Choice<Expression> tree = new Choice.Switch<>("key", some, choice.otherwise());
          code.beginControlFlow("if ($L instanceof $T key)", choice.parameter(), holder)
              .add(
                  inner.statements(
                      holder.equals(STANDARD)
                          ? tree
                          : inner.inHelper(method + "Of" + holder.simpleName(), tree)))
              .endControlFlow();
        });
    return code.add(statements(choice.otherwise())).build();
  }

  // Trees that are too large for one method

  /** Moves the inner switches to helpers, and then, if need be, the last cases. */
  private Choice<Expression> shortened(Choice<Expression> tree) {
    if (tree instanceof Choice.If<Expression> test) {
      return new Choice.If<>(
          test.parameter(),
          test.test(),
          inHelper(method + "IfSo", test.yes()),
          inHelper(method + "IfNot", test.no()));
    } else if (tree instanceof Choice.When<Expression> test) {
      return new Choice.When<>(
          test.condition(), test.yes(), inHelper(method + "Otherwise", test.no()));
    }
    Choice.Switch<Expression> choice = (Choice.Switch<Expression>) tree;
    List<Case<Expression>> cases = new ArrayList<>();
    for (Case<Expression> each : choice.cases()) {
      Object first = each.labels().get(0);
      String name =
          first instanceof String row ? row : method + "Of" + JavaNames.upperCamel("" + first);
      cases.add(new Case<>(each.labels(), inHelper(name, each.then())));
    }
    Choice<Expression> otherwise = inHelper(method + "OfOthers", choice.otherwise());
    int kept = MethodSize.casesThatFit(new Choice.Switch<>(choice.parameter(), cases, otherwise));
    if (kept < cases.size()) {
      List<Case<Expression>> rest = cases.subList(kept, cases.size());
      otherwise =
          inHelper(method + "Continued", new Choice.Switch<>(choice.parameter(), rest, otherwise));
    }
    return new Choice.Switch<>(choice.parameter(), cases.subList(0, kept), otherwise);
  }

  /** A call of a new method with this tree; or the tree itself, if it is sure to be short. */
  private Choice<Expression> inHelper(String name, Choice<Expression> tree) {
    if (!mayBeLong(tree)) {
      return tree;
    }
    List<ParameterSpec> read = parameters.stream().filter(p -> reads(tree, p.name())).toList();
    SwitchWriter helper = new SwitchWriter(members, returns, method, read);
    CodeBlock call = members.helper(returns, name, read, () -> helper.statements(tree));
    return new Choice.Answer<>(
        new Expression(call, read.stream().map(ParameterSpec::name).toList()));
  }

  private static boolean mayBeLong(Choice<Expression> tree) {
    return tree instanceof Choice.Switch
        || tree instanceof Choice.When
        || tree.branches().stream().anyMatch(SwitchWriter::mayBeLong);
  }

  private static boolean reads(Choice<Expression> tree, String parameter) {
    if (tree instanceof Choice.Answer<Expression> answer) {
      return answer.value().reads().contains(parameter);
    }
    return (tree instanceof Choice.If<Expression> test && test.parameter().equals(parameter))
        || (tree instanceof Choice.Switch<Expression> on && on.parameter().equals(parameter))
        || tree.branches().stream().anyMatch(branch -> reads(branch, parameter));
  }

  // Text

  private CodeBlock expression(Choice<Expression> tree) {
    if (tree instanceof Choice.If<Expression> test) {
      return CodeBlock.of(
          test.yes() instanceof Choice.If || test.yes() instanceof Choice.When
              ? "$L$L$W? ($L)$W: $L"
              : "$L$L$W? $L$W: $L",
          test.parameter(),
          test.test().map(group -> "." + group.method() + "()").orElse(""),
          expression(test.yes()),
          expression(test.no()));
    } else if (tree instanceof Choice.When<Expression> test) {
      return byFeatures(test);
    } else if (tree instanceof Choice.Switch<Expression> choice) {
      boolean onOrdinal = members.switchesOnOrdinals() && choice.firstLabel() instanceof Enum;
      CodeBlock.Builder code = CodeBlock.builder();
      String subject =
          choice.firstLabel() instanceof EVT ? "ordinalOf($L)" : onOrdinal ? "$L.ordinal()" : "$L";
      code.add("switch (" + subject + ") {\n", choice.parameter()).indent();
      for (Case<Expression> each : choice.cases()) {
        code.add("case $>$>$L$<$<", labels(each.labels())).add(arrow(each.then()));
      }
      return code.add("default").add(arrow(choice.otherwise())).unindent().add("}").build();
    }
    return ((Choice.Answer<Expression>) tree).value().code();
  }

  private CodeBlock byFeatures(Choice.When<Expression> test) {
    for (boolean truth : List.of(true, false)) {
      if (test.branches().equals(List.of(constant(truth), constant(!truth)))) {
        return members.classes().test(truth ? test.condition() : test.condition().not(), "has");
      }
    }
    return CodeBlock.of(
        "$L$W? $L$W: $L",
        members.classes().test(test.condition(), "has"),
        expression(test.yes()),
        expression(test.no()));
  }

  private static Choice<Expression> constant(boolean truth) {
    return new Choice.Answer<>(Expression.literal(truth));
  }

  private CodeBlock arrow(Choice<Expression> then) {
    return CodeBlock.of(
        then instanceof Choice.Switch ? " -> $L;\n" : " ->$W$L;\n", expression(then));
  }

  /** Wraps the labels here: JavaPoet runs a regular expression on each piece that it may wrap. */
  private static String labels(List<?> keys) {
    StringBuilder text = new StringBuilder(label(keys.get(0)));
    int lineStart = -"case ".length();
    for (Object key : keys.subList(1, keys.size())) {
      String label = label(key);
      text.append(',');
      if (text.length() - lineStart + " ".length() + label.length() > LABEL_COLUMNS) {
        lineStart = text.append('\n').length() - CONTINUATION;
      } else {
        text.append(' ');
      }
      text.append(label);
    }
    return text.toString();
  }

  private static String label(Object key) {
    return key instanceof EVT type ? Literals.label(type) : key.toString();
  }
}
