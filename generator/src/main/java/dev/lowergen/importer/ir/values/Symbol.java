package dev.lowergen.importer.ir.values;

import dev.lowergen.grammar.IrParser.EntityContext;
import dev.lowergen.grammar.IrParser.FunctionContext;
import dev.lowergen.grammar.IrParser.VariableContext;
import dev.lowergen.importer.ir.syntax.Literals;
import org.antlr.v4.runtime.Token;

/** A name with {@code @}, and the entity that declares it: a variable, an alias or a function. */
public record Symbol(Token token, EntityContext entity, Attributes attributes) {
  public static Symbol of(VariableContext variable) {
    return new Symbol(variable.name, variable, new Attributes(variable.attributes));
  }

  public static Symbol of(FunctionContext function) {
    return new Symbol(function.name, function, new Attributes(function.before).and(function.after));
  }

  public String name() {
    return Literals.name(token);
  }

  public String linkage() {
    Token external =
        entity instanceof VariableContext variable
            ? variable.external
            : ((FunctionContext) entity).external;
    return external != null ? external.getText() : attributes.linkage().orElse("external");
  }

  public boolean isExported() {
    return !linkage().equals("private") && !linkage().equals("internal");
  }

  /** Whether its body or initializer, if it has one, is only a copy of one in another module. */
  public boolean isDefinedElsewhere() {
    return linkage().equals("available_externally");
  }

  public boolean isAlias() {
    return entity instanceof VariableContext variable && variable.held == null;
  }

  public boolean isThreadLocal() {
    return entity instanceof VariableContext && attributes.has("thread_local");
  }
}
