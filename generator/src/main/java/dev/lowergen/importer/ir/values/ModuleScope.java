package dev.lowergen.importer.ir.values;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.grammar.IrParser.AttributeContext;
import dev.lowergen.grammar.IrParser.AttributeGroupContext;
import dev.lowergen.grammar.IrParser.EntityContext;
import dev.lowergen.grammar.IrParser.FunctionContext;
import dev.lowergen.grammar.IrParser.TargetPropertyContext;
import dev.lowergen.grammar.IrParser.TypeDefinitionContext;
import dev.lowergen.grammar.IrParser.VariableContext;
import dev.lowergen.importer.DataLayout;
import dev.lowergen.importer.ir.syntax.IrMistake;
import dev.lowergen.importer.ir.syntax.IrSyntax;
import dev.lowergen.importer.ir.syntax.Literals;
import dev.lowergen.importer.ir.types.IrTypes;
import dev.lowergen.importer.ir.types.TypeLayout;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.dag.Conventions;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.antlr.v4.runtime.Token;

/** What all of a module's globals and functions share: its target, its types and its names. */
public final class ModuleScope {
  public final IrSyntax syntax;
  public final TypeLayout layout;
  public final IrTypes types;
  public final EVT pointer;
  public final Conventions conventions;
  public final Optional<String> triple;
  public final Optional<String> abi;

  private final Map<String, Symbol> symbols = new LinkedHashMap<>();
  private final Map<String, AttributeGroupContext> groups = new HashMap<>();
  private final IdentityHashMap<Token, String> strings = new IdentityHashMap<>();
  private long values;

  /** {@code machine} counts only if the module has no data layout. */
  public ModuleScope(IrSyntax syntax, DataLayout machine) {
    Map<String, TypeDefinitionContext> definitions = new HashMap<>();
    Map<String, Token> target = new HashMap<>();
    for (EntityContext entity : syntax.entities()) {
      if (entity instanceof FunctionContext function) {
        define(symbols, function.name, Symbol.of(function));
      } else if (entity instanceof VariableContext variable) {
        define(symbols, variable.name, Symbol.of(variable));
      } else if (entity instanceof TypeDefinitionContext type) {
        define(definitions, type.name, type);
      } else if (entity instanceof AttributeGroupContext group) {
        define(groups, group.name, group);
      } else if (entity instanceof TargetPropertyContext line) {
        target.put(line.property.getText(), line.content);
      }
    }
    Token dataLayout = target.get("datalayout");
    this.syntax = syntax;
    layout = dataLayout == null ? TypeLayout.natural(machine) : TypeLayout.parse(dataLayout);
    types = new IrTypes(layout, definitions);
    pointer = layout.pointer().type();
    conventions = Conventions.DEFAULT.withLittleEndian(layout.isLittleEndian());
    triple = Optional.ofNullable(target.get("triple")).map(text -> Literals.string(text.getText()));
    abi = syntax.metadata().abi();
  }

  private static <T> void define(Map<String, T> names, Token name, T meaning) {
    if (names.putIfAbsent(Literals.name(name), meaning) != null) {
      throw IrMistake.wrong(name, name.getText() + " is defined twice");
    }
  }

  public Collection<Symbol> symbols() {
    return symbols.values();
  }

  public Symbol symbol(Token name) {
    Symbol found = symbols.get(Literals.name(name));
    if (found == null) {
      throw IrMistake.wrong(name, name.getText() + " is neither defined nor declared");
    }
    return found;
  }

  /** The attributes that a {@code #0} stands for. As in LLVM, a missing group has none. */
  public List<AttributeContext> group(Token number) {
    AttributeGroupContext group = groups.get(Literals.name(number));
    return group == null ? List.of() : group.attributes;
  }

  /** What a string spells. It is decoded once, as many functions share a group of attributes. */
  public String string(Token quoted) {
    return strings.computeIfAbsent(quoted, token -> Literals.string(token.getText()));
  }

  /** Counts values against their limit, since a short line can stand for thousands. */
  public void countValues(long more, Token at) {
    values += more;
    IrMistake.require(Limit.IR_VALUES, values, at);
  }

  /** Whether the module is past that limit, so that reading more of it is of no use. */
  public boolean isTooLarge() {
    return Limit.IR_VALUES.isExceededBy(values);
  }
}
