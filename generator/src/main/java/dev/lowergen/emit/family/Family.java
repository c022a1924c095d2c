package dev.lowergen.emit.family;

import dev.lowergen.diagnostic.Source;
import dev.lowergen.model.FieldType;
import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.Target;
import dev.lowergen.model.feature.Feature;
import dev.lowergen.model.key.DeclaredOpcode;
import dev.lowergen.model.rewrite.JavaMethod;
import dev.lowergen.runtime.Opcode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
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

  /**
   * What gets a look-up class: a def, or the program that some share when their features are open.
   *
   * @param program that program, if it has features
   * @param isOpen whether it is the program itself, whose merged parts are then the target
   */
  public record Member(Target target, Source spec, Optional<OpenTarget> program, boolean isOpen) {
    /** The program, if this is no def. */
    public Optional<OpenTarget> open() {
      return program.filter(any -> isOpen);
    }

    public String tablesClass() {
      return isOpen ? stem() + "Tables" : JavaNames.tablesClass(target);
    }

    public String rulesClass() {
      return stem() + "Rules";
    }

    /** The look-up class of the program. */
    public String openClass() {
      return new Member(program.orElseThrow().merged(), spec, program, true).tablesClass();
    }

    private String stem() {
      return JavaNames.typeStem(target.name()) + (isOpen ? "Open" : "");
    }

    /** Whether any combination of its features combines an opcode. */
    boolean mayCombine(Opcode opcode) {
      Supplier<Boolean> combines = () -> target.tables().hasTargetDAGCombine(opcode);
      return open().map(all -> all.ask(combines).values().contains(true)).orElseGet(combines);
    }
  }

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

  /** The names of the features that any member has, in order. */
  public List<String> features() {
    return members.stream()
        .flatMap(member -> member.target().features().stream())
        .map(Feature::name)
        .distinct()
        .toList();
  }

  /** Whether the family's class has features, and so every member. */
  public boolean sharesFeatures() {
    return fields.stream().anyMatch(field -> features().contains(field.declared().name()));
  }

  public String featureEnum() {
    return stem + "Feature";
  }

  public String stubsClass() {
    return "Abstract" + stem + "Lowering";
  }

  public String starterClass() {
    return stem + "Lowering";
  }
}
