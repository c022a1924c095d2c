package dev.lowergen.eval.release;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.eval.names.Binding;
import dev.lowergen.eval.names.LlvmNames;
import dev.lowergen.eval.names.Scope;
import dev.lowergen.eval.state.Evaluation;
import dev.lowergen.model.Value;
import dev.lowergen.model.key.DeclaredOpcode;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.Release;
import dev.lowergen.syntax.Identifier;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The opcodes that a def declares, and those that only its base file knows. */
public final class OwnOpcodes {
  private final Evaluation evaluation;
  private final Scope scope;
  private final Map<DeclaredOpcode, Span> declared = new LinkedHashMap<>();

  /** Graphs may spell an opcode in either case, so this has each name by its upper case. */
  private final Map<String, String> spellings = new HashMap<>();

  /** The opcodes become names in a scope. */
  public OwnOpcodes(Evaluation evaluation, Scope scope) {
    this.evaluation = evaluation;
    this.scope = scope;
  }

  /** Each with its declaration, in order. */
  public Map<DeclaredOpcode, Span> all() {
    return Collections.unmodifiableMap(declared);
  }

  /** Adds one, or reports that its name is taken. The def's release must be known. */
  public void declare(Identifier name, boolean isNode) {
    Release release = evaluation.release();
    if (spellings.isEmpty()) {
      Stream.<Opcode>concat(release.opcodes().stream(), Stream.of(PseudoOpcode.values()))
          .forEach(op -> spellings.put(op.name().toUpperCase(Locale.ROOT), op.name()));
    }
    String taken = spellings.putIfAbsent(name.text().toUpperCase(Locale.ROOT), name.text());
    if (taken != null || LlvmNames.isReserved(name.text(), release)) {
      reportTaken(name, taken != null ? taken : name.text());
      return;
    }
    DeclaredOpcode opcode = new DeclaredOpcode(name.text(), isNode);
    declared.put(opcode, name.span());
    evaluation.require(Limit.OPCODES, declared.size(), name.span());
    scope.declare(Binding.of(name, Value.of(opcode)), evaluation);
  }

  private void reportTaken(Identifier name, String spelling) {
    Release release = evaluation.release();
    String message =
        release.opcodes().stream().anyMatch(op -> op.name().equals(name.text()))
            ? "%s has %s already; delete this declaration, or choose another name"
                .formatted(release, name)
            : "the name " + spelling + " is taken; choose another for this opcode";
    evaluation.report(new Diagnostic(Code.DUPLICATE, name.span(), message));
  }
}
