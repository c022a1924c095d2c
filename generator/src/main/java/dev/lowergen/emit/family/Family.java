package dev.lowergen.emit.family;

import dev.lowergen.diagnostic.Source;
import dev.lowergen.model.FieldType;
import dev.lowergen.model.Target;
import dev.lowergen.model.key.DeclaredOpcode;
import dev.lowergen.model.rewrite.JavaMethod;
import dev.lowergen.runtime.Opcode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The defs that share one set of stubs, with all that their Java needs.
 *
 * @param opcodeEnums the family's own opcodes, by the name of the enum that holds them
 * @param implicit the handler of the opcodes whose Legal means Custom, and that have no stub
 * @param combines the hooks of the opcodes that any def combines
 * @param ruleMethods the predicates and helpers of all the defs
 */
public record Family(
    String packageName,
    String stem,
    List<Member> members,
    List<Target.Field> fields,
    Map<String, List<DeclaredOpcode>> opcodeEnums,
    List<Stub> stubs,
    Optional<Stub> implicit,
    List<Stub> combines,
    List<JavaMethod> ruleMethods,
    InstructionNames instructions) {

  /** A def, with its spec. */
  public record Member(Target target, Source spec) {}

  /** A method to override, the opcodes that go to it, and sentences on what is Custom. */
  public record Stub(String method, List<Opcode> opcodes, List<String> reasons) {}

  /** The stubs, and then the handler that need not be overridden. */
  public List<Stub> handlers() {
    return Stream.concat(stubs.stream(), implicit.stream()).toList();
  }

  /** The spec that the banners of the shared classes name. */
  public Source spec() {
    return members.get(0).spec();
  }

  /** The family's own opcodes, in order. */
  public List<DeclaredOpcode> ownOpcodes() {
    return opcodeEnums.values().stream().flatMap(List::stream).toList();
  }

  /**
   * The type that a def's field has in Java. The family's interface decides, if it has the field.
   */
  public FieldType typeOf(Target.Field field) {
    return fields.stream()
        .filter(
            shared -> field.inFamily() && shared.declared().name().equals(field.declared().name()))
        .findFirst()
        .orElse(field)
        .type();
  }

  public String subtargetInterface() {
    return stem + "Subtarget";
  }

  public String stubsClass() {
    return "Abstract" + stem + "Lowering";
  }

  public String starterClass() {
    return stem + "Lowering";
  }
}
