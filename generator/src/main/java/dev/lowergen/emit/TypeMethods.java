package dev.lowergen.emit;

import static dev.lowergen.emit.Members.parameter;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.MVT;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Writes the look-ups of register classes and type actions. */
record TypeMethods(Tables tables, Members members) {
  private static final List<ParameterSpec> TYPE = List.of(parameter(MVT.class, "type"));

  void write() {
    Section types = members.section("Types", "The register classes and type actions.");
    Map<MVT, Boolean> legal = Switches.exceptions(MVT.all(), tables::isTypeLegal, type -> false);
    types.override(
        TypeName.BOOLEAN,
        "isTypeLegal",
        TYPE,
        Switches.over("type", legal, yes -> CodeBlock.of("true"), CodeBlock.of("false")));
    types.override(
        ParameterizedTypeName.get(Optional.class, String.class),
        "getRegClassFor",
        TYPE,
        Switches.total(
            "type",
            MVT.all(),
            tables::getRegClassFor,
            name -> Literals.optional(name, Literals::string)));
    types.override(
        TypeName.get(LegalizeTypeAction.class), "getTypeAction", TYPE, derived(this::typeActions));
    types.override(
        TypeName.get(EVT.class), "getTypeToTransformTo", TYPE, derived(this::destinations));
  }

  private CodeBlock derived(Supplier<CodeBlock> body) {
    return tables.hasTypeActions()
        ? body.get()
        : CodeBlock.of(
            "throw new $T(getName() + $S);\n",
            IllegalStateException.class,
            " has no legal integer type");
  }

  private CodeBlock typeActions() {
    return Switches.total("type", MVT.all(), tables::getTypeAction, Literals::constant);
  }

  private CodeBlock destinations() {
    Map<MVT, EVT> changed =
        Switches.exceptions(MVT.all(), tables::getTypeToTransformTo, type -> type);
    return Switches.over("type", changed, Literals::type, CodeBlock.of("type"));
  }
}
