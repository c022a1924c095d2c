package dev.lowergen.emit.family;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.Target;
import dev.lowergen.model.key.DeclaredOpcode;
import dev.lowergen.model.rewrite.JavaMethod;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Property;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Decides which methods a family's abstract class has, and which opcodes go to each. */
final class Stubs {
  /** The name of no stub starts like this, so none can clash with it. */
  private static final String IMPLICIT = "handleImplicitlyCustom";

  private final List<Family.Member> members;
  private final List<Target> targets;
  private final Map<DeclaredOpcode, Span> declared;
  private final List<Opcode> opcodes;
  private final Diagnostics diagnostics;
  private final NameClaims methods;

  Stubs(List<Family.Member> members, Map<DeclaredOpcode, Span> declared, Diagnostics diagnostics) {
    this.members = members;
    this.targets = members.stream().map(Family.Member::target).toList();
    this.declared = declared;
    this.opcodes =
        Stream.<Opcode>concat(
                targets.stream()
                    .flatMap(target -> target.tables().getRelease().opcodes().stream())
                    .distinct(),
                declared.keySet().stream())
            .toList();
    this.diagnostics = diagnostics;
    this.methods = NameClaims.exact(diagnostics);
    methods.claim(
        "lowerOperation", new Target.Named("the dispatcher", targets.get(0).family().span()));
  }

  /** In the order of their first opcodes. */
  List<Family.Stub> handlers() {
    CustomCells custom = new CustomCells(members);
    Map<Opcode, Target.Named> groups = groups();
    Map<String, List<Opcode>> grouped = new LinkedHashMap<>();
    claim(
        "lower", opcodes.stream().filter(op -> !groups.containsKey(op) && custom.has(op)).toList());
    Set<String> claimedGroups = new HashSet<>();
    for (Opcode opcode : opcodes) {
      Target.Named group = groups.get(opcode);
      if (group != null) {
        String method = "lower" + JavaNames.upperCamel(group.name());
        if (claimedGroups.add(group.name())) {
          methods.claim(method, group);
        }
        grouped.computeIfAbsent(method, m -> new ArrayList<>()).add(opcode);
      } else if (custom.has(opcode)) {
        grouped.computeIfAbsent(method("lower", opcode), m -> new ArrayList<>()).add(opcode);
      }
    }
    List<Family.Stub> stubs = new ArrayList<>();
    grouped.forEach(
        (method, served) -> {
          List<String> reasons =
              served.stream().flatMap(op -> custom.reasons(op).stream()).distinct().toList();
          stubs.add(new Family.Stub(method, served, reasons));
        });
    return stubs;
  }

  /** One method for the opcodes that are Custom though no def says so, and that have no other. */
  Optional<Family.Stub> implicit(List<Family.Stub> handlers) {
    List<Opcode> left =
        opcodes.stream()
            .filter(op -> op.has(Property.LEGAL_MEANS_CUSTOM))
            .filter(op -> handlers.stream().noneMatch(stub -> stub.opcodes().contains(op)))
            .toList();
    return left.isEmpty()
        ? Optional.empty()
        : Optional.of(new Family.Stub(IMPLICIT, left, List.of()));
  }

  List<Family.Stub> combines() {
    List<Opcode> combined =
        opcodes.stream()
            .filter(op -> members.stream().anyMatch(member -> member.mayCombine(op)))
            .toList();
    claim("combine", combined);
    return combined.stream()
        .collect(groupingBy(op -> method("combine", op), LinkedHashMap::new, toList()))
        .entrySet()
        .stream()
        .map(hook -> new Family.Stub(hook.getKey(), hook.getValue(), List.of()))
        .toList();
  }

  /** Defs that declare a predicate or a helper alike share its method. */
  List<JavaMethod> ruleMethods() {
    Map<List<Object>, JavaMethod> distinct = new LinkedHashMap<>();
    for (Target target : targets) {
      for (JavaMethod method : target.rewrites().methods()) {
        List<Object> form =
            List.of(method.name(), method.isPredicate(), method.parameters().size());
        if (distinct.putIfAbsent(form, method) == null) {
          methods.claim(
              JavaNames.constant(method.name()), new Target.Named(method.name(), method.span()));
        }
      }
    }
    return List.copyOf(distinct.values());
  }

  /** One def may declare an opcode that another has from its release. The two share a method. */
  private void claim(String verb, List<Opcode> claimants) {
    Set<String> names = new HashSet<>();
    for (Opcode opcode : claimants) {
      if (names.add(opcode.name())) {
        methods.claim(method(verb, opcode), named(opcode));
      }
    }
  }

  /** Lines with one handler's name add up, in one def and across the family. */
  private Map<Opcode, Target.Named> groups() {
    Map<Opcode, Target.Named> groups = new HashMap<>();
    for (Target.Handler handler : targets.stream().flatMap(t -> t.handlers().stream()).toList()) {
      Target.Named name = handler.declared();
      for (Opcode opcode : handler.opcodes()) {
        Target.Named first = groups.putIfAbsent(opcode, name);
        if (first != null && !first.name().equals(name.name())) {
          diagnostics.report(
              new Diagnostic(
                      Code.DUPLICATE,
                      name.span(),
                      opcode.name() + " has the handler " + first.name() + " already")
                  .withNote(first.span(), "declared here"));
        }
      }
    }
    return groups;
  }

  private static String method(String verb, Opcode opcode) {
    return verb + JavaNames.upperCamel(opcode.name());
  }

  private Target.Named named(Opcode opcode) {
    Span family = targets.get(0).family().span();
    return new Target.Named(
        opcode.name(),
        opcode instanceof DeclaredOpcode own ? declared.getOrDefault(own, family) : family);
  }
}
