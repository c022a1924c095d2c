package dev.lowergen.emit;

import static dev.lowergen.emit.Members.parameter;
import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.dag.LoadSDNode;
import dev.lowergen.runtime.dag.MemSDNode;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.StoreSDNode;
import dev.lowergen.runtime.dag.TargetLowering;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/** Writes a family's abstract class, and a subclass of it to start from. */
record StubsWriter(Family family) {
  private static final TypeName OUTCOME = TypeName.get(Outcome.class);
  private static final ParameterSpec DAG = parameter(SelectionDAG.class, "dag");
  private static final List<ParameterSpec> ANY_NODE = List.of(parameter(SDNode.class, "node"), DAG);

  TypeSpec stubs() {
    ClassName subtarget = family.subtargetInterface();
    Map<Opcode, CodeBlock> handlers = new HashMap<>();
    family
        .stubs()
        .forEach(
            stub ->
                stub.opcodes()
                    .forEach(op -> handlers.put(op, call(stub.method(), stub.opcodes()))));
    Map<Opcode, CodeBlock> hooks = new HashMap<>();
    family.combines().forEach((opcode, method) -> hooks.put(opcode, call(method, List.of(opcode))));

    Members members = new Members();
    OpcodeDispatch dispatch = new OpcodeDispatch(family, members, OUTCOME, ANY_NODE);
    members.override(
        subtarget, "tables", List.of(), CodeBlock.of("return tables;\n"), Modifier.FINAL);
    CodeBlock lower =
        dispatch.overAll("node.getOpcode()", "dispatchOwn", handlers, outcome("generic"));
    members.override(OUTCOME, "lowerOperation", ANY_NODE, lower, Modifier.FINAL);
    if (!hooks.isEmpty()) {
      CodeBlock combine =
          dispatch.overAll("node.getOpcode()", "dispatchOwnCombine", hooks, outcome("keep"));
      members.override(OUTCOME, "performDAGCombine", ANY_NODE, combine, Modifier.FINAL);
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
    family.combines().forEach((opcode, method) -> type.addMethod(hook(opcode, method)));
    return type.addMethods(members.helpers()).build();
  }

  TypeSpec starter() {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(family.starterClass())
            .addJavadoc("The handlers of the $L family.\n", family.stem())
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .superclass(family.stubsClass())
            .addMethod(constructor(Modifier.PUBLIC, "super(tables)"));
    for (Family.Stub stub : family.stubs()) {
      type.addMethod(
          method(stub.method(), stub.opcodes())
              .addAnnotation(Override.class)
              .addStatement("return $L", outcome("generic"))
              .build());
    }
    return type.build();
  }

  private MethodSpec constructor(Modifier access, String statement) {
    return MethodSpec.constructorBuilder()
        .addJavadoc(
            "Lowers for one def, such as {@link $T#INSTANCE}.\n",
            family.tablesClass(family.members().get(0).target()))
        .addModifiers(access)
        .addParameter(family.subtargetInterface(), "tables")
        .addStatement(statement)
        .build();
  }

  private static MethodSpec hook(Opcode opcode, String name) {
    return method(name, List.of(opcode))
        .addJavadoc("May be overridden to simplify $L.\n", opcode.name())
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
    String summary =
        stub.opcodes().stream().map(Opcode::name).collect(joining(", ", "Lowers ", "."));
    String text =
        wrap(summary)
            + stub.reasons().stream().map(reason -> "\n" + wrap("<p>" + reason)).collect(joining());
    return CodeBlock.of("$L", text);
  }

  private static String wrap(String paragraph) {
    return paragraph.replaceAll("(.{1,94})(?: |$)", "$1\n");
  }

  private static CodeBlock outcome(String factory) {
    return CodeBlock.of("$T.$L()", Outcome.class, factory);
  }
}
