package dev.lowergen.importer.ir.code;

import dev.lowergen.grammar.IrParser.FunctionContext;
import dev.lowergen.grammar.IrParser.ParameterContext;
import dev.lowergen.grammar.IrParser.TypeContext;
import dev.lowergen.importer.ir.syntax.IrMistake;
import dev.lowergen.importer.ir.values.Attributes;
import dev.lowergen.importer.ir.values.ModuleScope;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LibcallSignature.Extension;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.dag.FunctionType.Parameter;
import dev.lowergen.runtime.util.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Builds the type of a function or a call. An array or a structure is passed as its parts. */
final class SignatureBuilder {
  private final ModuleScope module;
  private final List<Parameter> parameters = new ArrayList<>();
  private OptionalInt variadicFrom = OptionalInt.empty();

  SignatureBuilder(ModuleScope module) {
    this.module = module;
  }

  static FunctionType of(FunctionContext function, ModuleScope module) {
    SignatureBuilder signature = new SignatureBuilder(module);
    for (ParameterContext parameter : function.inputs.items) {
      if (signature.isVariadic() || (parameter.of == null && parameter.dots == null)) {
        throw IrMistake.wrong(parameter.start, "a function cannot have this parameter");
      } else if (parameter.dots != null) {
        signature.startVariadic();
      } else {
        signature.add(parameter.of, new Attributes(parameter.attributes).requireKnown());
      }
    }
    return signature.build(function.result, new Attributes(function.before));
  }

  void add(TypeContext type, Attributes attributes) {
    parameters.addAll(parts(type, attributes));
  }

  void startVariadic() {
    variadicFrom = OptionalInt.of(parameters.size());
  }

  boolean isVariadic() {
    return variadicFrom.isPresent();
  }

  FunctionType build(@Nullable TypeContext result, Attributes attributes) {
    return new FunctionType(
        parameters, result == null ? List.of() : parts(result, attributes), variadicFrom);
  }

  private List<Parameter> parts(TypeContext type, Attributes attributes) {
    List<EVT> types = module.types.read(type).partTypes(type.start);
    module.countValues(types.size(), type.start);
    Extension extension = attributes.extension();
    return Lists.map(
        types, each -> new Parameter(each, each.isScalarInteger() ? extension : Extension.NONE));
  }
}
