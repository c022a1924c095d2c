package dev.lowergen.emit.family;

import static java.util.stream.Collectors.toMap;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.FieldType;
import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.model.key.DeclaredOpcode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Groups the targets of a run into families, and checks that their Java names can coexist. */
public final class Families {
  /** Keeps an enum's {@code values()} under HotSpot's 8,000 bytes. */
  private static final int OPCODES_PER_ENUM = 576;

  private final String packageName;
  private final Diagnostics diagnostics;
  private final NameClaims classes;

  private Families(String packageName, Diagnostics diagnostics) {
    this.packageName = packageName;
    this.diagnostics = diagnostics;
    this.classes = NameClaims.ignoringCase(diagnostics);
  }

  /** Specs that include one class share its family, and a def that they share counts once. */
  public static List<Family> of(List<Spec> specs, String packageName, Diagnostics diagnostics) {
    Map<Span.Place, List<Family.Member>> groups = new LinkedHashMap<>();
    Set<List<Object>> seen = new HashSet<>();
    for (Spec spec :
        specs.stream().sorted(Comparator.comparing(s -> s.source().fileName())).toList()) {
      for (Family.Member member : membersOf(spec)) {
        if (seen.add(List.of(member.target().def().span().place(), member.isOpen()))) {
          groups
              .computeIfAbsent(member.target().family().span().place(), place -> new ArrayList<>())
              .add(member);
        }
      }
    }
    Families describer = new Families(packageName, diagnostics);
    List<Family> families = new ArrayList<>();
    for (List<Family.Member> members : groups.values()) {
      try {
        families.add(describer.describe(members));
      } catch (Guard.TooComplex conditions) {
        diagnostics.report(conditions.at(members.get(0).target().family().span()));
      }
    }
    return families;
  }

  private static List<Family.Member> membersOf(Spec spec) {
    List<Family.Member> members = new ArrayList<>();
    for (Target def : spec.targets()) {
      Optional<OpenTarget> program =
          spec.open().stream().filter(open -> open.defs().contains(def.name())).findAny();
      members.add(new Family.Member(def, spec.source(), program, false));
    }
    for (OpenTarget open : spec.open()) {
      members.add(new Family.Member(open.merged(), spec.source(), Optional.of(open), true));
    }
    return members;
  }

  private Family describe(List<Family.Member> members) {
    List<Target> targets = members.stream().map(Family.Member::target).toList();
    Target.Named name = targets.get(0).family();
    String stem = JavaNames.typeStem(name.name());
    Map<DeclaredOpcode, Span> opcodes = ownOpcodes(targets);
    Stubs stubs = new Stubs(members, opcodes, diagnostics);
    List<Family.Stub> handlers = stubs.handlers();
    Family family =
        new Family(
            packageName,
            stem,
            members,
            sharedFields(targets),
            enums(stem, List.copyOf(opcodes.keySet())),
            handlers,
            stubs.implicit(handlers),
            stubs.combines(),
            stubs.ruleMethods(),
            new InstructionNames(stem, targets, diagnostics));

    Stream.of(family.subtargetInterface(), family.stubsClass(), family.starterClass())
        .forEach(type -> classes.claim(type, name));
    family.opcodeEnums().keySet().forEach(type -> classes.claim(type, name));
    family.instructions().byHolder().keySet().forEach(type -> classes.claim(type, name));
    if (!family.features().isEmpty()) {
      classes.claim(family.featureEnum(), name);
    }
    for (Family.Member member : members) {
      Target target = member.target();
      classes.claim(member.tablesClass(), target.def());
      NameClaims accessors = NameClaims.exact(diagnostics);
      if (member.program().isPresent()) {
        accessors.claim("getFeatures", new Target.Named("the features", target.def().span()));
      }
      if (!target.rewrites().isEmpty()) {
        accessors.claim("rules", new Target.Named("the rewrite rules", target.def().span()));
      }
      target
          .fields()
          .forEach(f -> accessors.claim(JavaNames.accessor(f.declared().name()), f.declared()));
    }
    return family;
  }

  /** Specs that include one class could each give it a parent of their own. */
  private List<Target.Field> sharedFields(List<Target> targets) {
    Target first = targets.get(0);
    for (Target target : targets) {
      if (!interfaceOf(target).equals(interfaceOf(first))) {
        String message = target.family().name() + " has other fields here than in " + first.name();
        diagnostics.report(
            new Diagnostic(
                    Code.JAVA_NAME, target.def().span(), message + "; they need one interface")
                .withNote(first.def().span(), "the other is here"));
      }
    }
    return first.fields().stream()
        .filter(Target.Field::inFamily)
        .map(field -> widest(field, targets))
        .toList();
  }

  /**
   * An {@code MVT} field is an {@code EVT} in a def with types of its own, and so in its family.
   */
  private static Target.Field widest(Target.Field field, List<Target> targets) {
    return targets.stream()
        .flatMap(target -> target.fields().stream())
        .filter(
            other -> other.inFamily() && other.declared().name().equals(field.declared().name()))
        .filter(other -> other.type().equals(field.type().withAnyType()))
        .findFirst()
        .orElse(field);
  }

  private static Map<String, FieldType> interfaceOf(Target target) {
    return target.fields().stream()
        .filter(Target.Field::inFamily)
        .collect(toMap(field -> field.declared().name(), field -> field.type().withAnyType()));
  }

  private Map<DeclaredOpcode, Span> ownOpcodes(List<Target> targets) {
    Map<DeclaredOpcode, Span> opcodes = new LinkedHashMap<>();
    targets.forEach(target -> target.opcodes().forEach(opcodes::putIfAbsent));
    NameClaims constants = NameClaims.ignoringCase(diagnostics);
    int count = 0;
    for (Map.Entry<DeclaredOpcode, Span> entry : opcodes.entrySet()) {
      String name = entry.getKey().name();
      constants.claim(name, new Target.Named(name, entry.getValue()));
      // The constant's name is the opcode's, in graphs too, so it cannot be changed to suit Java.
      if (!JavaNames.constant(name).equals(name)) {
        diagnostics.report(
            Code.JAVA_NAME,
            entry.getValue(),
            "'" + name + "' is a Java keyword; rename the opcode");
      }
      if (++count == Limit.OPCODES.value() + 1) {
        diagnostics.report(Limit.OPCODES.exceededAt(entry.getValue()));
      }
    }
    return opcodes;
  }

  private Map<String, List<DeclaredOpcode>> enums(String stem, List<DeclaredOpcode> opcodes) {
    Map<String, List<DeclaredOpcode>> enums = new LinkedHashMap<>();
    for (int from = 0; from < opcodes.size(); from += OPCODES_PER_ENUM) {
      String name = stem + "ISD" + (from == 0 ? "" : enums.size() + 1);
      enums.put(name, opcodes.subList(from, Math.min(opcodes.size(), from + OPCODES_PER_ENUM)));
    }
    return enums;
  }
}
