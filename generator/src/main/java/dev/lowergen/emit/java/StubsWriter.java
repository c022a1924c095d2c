package dev.lowergen.emit.java;

import static dev.lowergen.emit.java.code.Members.parameter;
import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.lowergen.emit.family.Family;
import dev.lowergen.emit.family.JavaNames;
import dev.lowergen.emit.java.code.ClassNames;
import dev.lowergen.emit.java.code.Expression;
import dev.lowergen.emit.java.code.Members;
import dev.lowergen.model.rewrite.JavaMethod;
import dev.lowergen.plan.choice.Choice;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.dag.LoadSDNode;
import dev.lowergen.runtime.dag.MemSDNode;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.StoreSDNode;
import dev.lowergen.runtime.dag.TargetLowering;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** Writes a family's abstract class, and a subclass of it to start from. */
record StubsWriter(Family family) {
  private static final TypeName OUTCOME = TypeName.get(Outcome.class);
  private static final ParameterSpec DAG = parameter(SelectionDAG.class, "dag");
  private static final ParameterSpec TYPE = parameter(EVT.class, "type");
  private static final List<ParameterSpec> ANY_NODE = List.of(parameter(SDNode.class, "node"), DAG);

  TypeSpec stubs() {
    ClassNames classes = new ClassNames(family);
    ClassName subtarget = classes.of(family.subtargetInterface());
    Members members = new Members(classes);
    members
        .method(subtarget, "tables", List.of(), Modifier.PUBLIC, Modifier.FINAL)
        .returning(CodeBlock.of("tables"));
    dispatch(members, "lowerOperation", family.handlers(), "generic");
    if (!family.combines().isEmpty()) {
      dispatch(members, "performDAGCombine", family.combines(), "keep");
    }

    TypeSpec.Builder type =
        TypeSpec.classBuilder(family.stubsClass())
            .addJavadoc(
                "What the $L family lowers itself: a method for all that any of its defs marks Custom.\n",
                family.stem())
            .addModifiers(Modifier.PUBLIC, Modifier.ABSTRACT)
            .addSuperinterface(TargetLowering.class)
            .addField(subtarget, "tables", Modifier.PRIVATE, Modifier.FINAL)
            .addMethod(constructor(Modifier.PROTECTED, "this.tables = tables"))
            .addMethods(members.overrides());
    for (Family.Stub stub : family.stubs()) {
      type.addMethod(
          method(stub.method(), stub.opcodes())
              .addJavadoc(javadoc(stub))
              .addModifiers(Modifier.ABSTRACT)
              .build());
    }
    for (JavaMethod method : family.ruleMethods()) {
      type.addMethod(
          ruleMethod(method).addJavadoc(javadoc(method)).addModifiers(Modifier.ABSTRACT).build());
    }
    family.implicit().ifPresent(stub -> type.addMethod(implicit(stub)));
    family.combines().forEach(hook -> type.addMethod(hook(hook)));
    return type.addMethods(members.helpers()).build();
  }

  /** The method that sends each opcode to its stub, and gives all others one outcome. */
  private static void dispatch(
      Members members, String name, List<Family.Stub> stubs, String otherwise) {
    Map<Opcode, Choice<Family.Stub>> byOpcode = new LinkedHashMap<>();
    for (Family.Stub stub : stubs) {
      stub.opcodes().forEach(opcode -> byOpcode.put(opcode, new Choice.Answer<>(stub)));
    }
    members
        .method(OUTCOME, name, ANY_NODE, Modifier.PUBLIC, Modifier.FINAL)
        .choose(
            Choice.Switch.of("node.getOpcode()", byOpcode, new Choice.Inherited<>()),
            stub -> new Expression(call(stub.method(), stub.opcodes()), List.of("node", "dag")),
            Expression.of(outcome(otherwise)));
  }

  TypeSpec starter() {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(family.starterClass())
            .addJavadoc("The handlers of the $L family.\n", family.stem())
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .superclass(new ClassNames(family).of(family.stubsClass()))
            .addMethod(constructor(Modifier.PUBLIC, "super(tables)"));
    for (Family.Stub stub : family.stubs()) {
      type.addMethod(
          method(stub.method(), stub.opcodes())
              .addAnnotation(Override.class)
              .addStatement("return $L", outcome("generic"))
              .build());
    }
    for (JavaMethod method : family.ruleMethods()) {
      type.addMethod(
          ruleMethod(method)
              .addAnnotation(Override.class)
              .addStatement(
                  method.isPredicate()
                      ? CodeBlock.of("return false")
                      : CodeBlock.of(
                          "throw new $T($S)",
                          UnsupportedOperationException.class,
                          "the helper " + method.name() + " is not written yet"))
              .build());
    }
    return type.build();
  }

  private MethodSpec constructor(Modifier access, String statement) {
    ClassNames classes = new ClassNames(family);
    Family.Member first = family.members().get(0);
    return MethodSpec.constructorBuilder()
        .addJavadoc(
            first.isOpen()
                ? CodeBlock.of("Lowers for one choice of features.\n")
                : CodeBlock.of(
                    "Lowers for one def, such as {@link $T#INSTANCE}.\n",
                    classes.of(first.tablesClass())))
        .addModifiers(access)
        .addParameter(classes.of(family.subtargetInterface()), "tables")
        .addStatement(statement)
        .build();
  }

  private static MethodSpec implicit(Family.Stub stub) {
    return method(stub.method(), stub.opcodes())
        .addJavadoc(
            "$L",
            wrap(
                list("May be overridden to lower ", stub)
                    + " As in LLVM, Legal means Custom for these, and they have no generic rule."))
        .addStatement("return $L", outcome("generic"))
        .build();
  }

  private static MethodSpec hook(Family.Stub hook) {
    return method(hook.method(), hook.opcodes())
        .addJavadoc("May be overridden to simplify $L.\n", hook.opcodes().get(0).name())
        .addStatement("return $L", outcome("keep"))
        .build();
  }

  private static MethodSpec.Builder method(String name, List<Opcode> opcodes) {
    return MethodSpec.methodBuilder(name)
        .addModifiers(Modifier.PROTECTED)
        .returns(OUTCOME)
        .addParameter(nodeClass(opcodes), "node")
        .addParameter(DAG);
  }

  private static MethodSpec.Builder ruleMethod(JavaMethod declared) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(JavaNames.constant(declared.name()))
            .addModifiers(Modifier.PROTECTED)
            .returns(declared.isPredicate() ? boolean.class : SDValue.class);
    Set<String> taken = new HashSet<>(List.of(TYPE.name(), DAG.name()));
    for (String parameter : declared.parameters()) {
      String name = JavaNames.constant(parameter);
      while (!taken.add(name)) {
        name += "_";
      }
      method.addParameter(SDValue.class, name);
    }
    return method.addParameters(declared.isPredicate() ? List.of(DAG) : List.of(TYPE, DAG));
  }

  private static CodeBlock javadoc(JavaMethod method) {
    return CodeBlock.of(
        method.isPredicate()
            ? """
              Answers the predicate {@code $L} for the values that a rule has matched.

              <p>It must not change the graph, and may be asked more than once.
              """
            : """
              Makes the value of the helper {@code $L}, for a rule that has matched.

              <p>The value must have the given type. It may add nodes, but must not change any.
              """,
        method.name());
  }

  private static CodeBlock call(String method, List<Opcode> opcodes) {
    Class<? extends SDNode> type = nodeClass(opcodes);
    return type == SDNode.class
        ? Members.call(method, ANY_NODE)
        : CodeBlock.of("$L(($T) node, dag)", method, type);
  }

  private static Class<? extends SDNode> nodeClass(List<Opcode> opcodes) {
    if (!List.<Opcode>of(ISD.LOAD, ISD.STORE).containsAll(opcodes)) {
      return SDNode.class;
    }
    return opcodes.size() > 1
        ? MemSDNode.class
        : opcodes.contains(ISD.LOAD) ? LoadSDNode.class : StoreSDNode.class;
  }

  private static CodeBlock javadoc(Family.Stub stub) {
    String text =
        wrap(list("Lowers ", stub))
            + stub.reasons().stream().map(reason -> "\n" + wrap("<p>" + reason)).collect(joining());
    return CodeBlock.of("$L", text);
  }

  private static String list(String start, Family.Stub stub) {
    return stub.opcodes().stream().map(Opcode::name).distinct().collect(joining(", ", start, "."));
  }

  private static String wrap(String paragraph) {
    return paragraph.replaceAll("(.{1,94})(?: |$)", "$1\n");
  }

  private static CodeBlock outcome(String factory) {
    return CodeBlock.of("$T.$L()", Outcome.class, factory);
  }
}
