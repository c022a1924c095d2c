package dev.lowergen.emit;

import com.palantir.javapoet.ClassName;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.model.Target;
import dev.lowergen.model.key.DeclaredOpcode;
import dev.lowergen.runtime.Opcode;
import java.util.List;
import java.util.Map;

/**
 * The defs that share one set of stubs, with all that their Java needs.
 *
 * @param opcodeEnums the family's own opcodes, by the enum that holds them
 * @param combines the opcodes that any def combines, with the names of their hooks
 */
record Family(
    String packageName,
    String stem,
    List<Member> members,
    List<Target.Field> fields,
    Map<ClassName, List<DeclaredOpcode>> opcodeEnums,
    List<Stub> stubs,
    Map<Opcode, String> combines) {

  /** A def, with its spec. */
  record Member(Target target, Source spec) {}

  /** An abstract method, the opcodes that go to it, and sentences on what is Custom. */
  record Stub(String method, List<Opcode> opcodes, List<String> reasons) {}

  /** The spec that the banners of the shared classes name. */
  Source spec() {
    return members.get(0).spec();
  }

  ClassName tablesClass(Target target) {
    return ClassName.get(packageName, JavaEmitter.tablesClassName(target));
  }

  ClassName subtargetInterface() {
    return ClassName.get(packageName, stem + "Subtarget");
  }

  ClassName stubsClass() {
    return ClassName.get(packageName, "Abstract" + stem + "Lowering");
  }

  ClassName starterClass() {
    return ClassName.get(packageName, stem + "Lowering");
  }
}
