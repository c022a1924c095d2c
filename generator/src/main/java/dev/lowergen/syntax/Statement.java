package dev.lowergen.syntax;

import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A statement. Includes are gone: their statements stand in their place. */
public sealed interface Statement {
  Span span();

  /** The statements directly inside this one. */
  default List<Statement> body() {
    return List.of();
  }

  /** The expressions that belong to this statement and not to its body. */
  default List<Expr> expressions() {
    return List.of();
  }

  /** Those of a class, a multiclass or a function. */
  default List<Parameter> parameters() {
    return List.of();
  }

  /** A statement that gives something a name. */
  sealed interface Declaration extends Statement {
    Identifier name();
  }

  /** A type such as {@code bit} or {@code list<MVT>}. */
  record TypeSyntax(Identifier name, Optional<TypeSyntax> element) {}

  /** A parameter of a class or multiclass. */
  record Parameter(TypeSyntax type, Identifier name, Optional<Expr> defaultValue) {}

  /** A class or multiclass with its arguments, as after the colon of a def or defm. */
  record Instance(Span span, Identifier name, List<Expr> arguments) {}

  /**
   * A {@code class} or a {@code def}.
   *
   * @param isImported whether it was written as an {@code imported def}; see {@link ImportedDefs}
   */
  record RecordDef(
      Span span,
      boolean isClass,
      boolean isImported,
      Identifier name,
      List<Parameter> parameters,
      List<Instance> parents,
      List<Statement> body)
      implements Declaration {
    @Override
    public List<Expr> expressions() {
      return Stream.concat(defaults(parameters), arguments(parents)).toList();
    }
  }

  /** A reusable group of rules. */
  record Multiclass(Span span, Identifier name, List<Parameter> parameters, List<Statement> body)
      implements Declaration {
    @Override
    public List<Expr> expressions() {
      return defaults(parameters).toList();
    }
  }

  /** A use of multiclasses. */
  record Defm(Span span, List<Instance> instances) implements Statement {
    @Override
    public List<Expr> expressions() {
      return arguments(instances).toList();
    }
  }

  /** A name for a value. */
  record Defvar(Span span, Identifier name, Expr value) implements Declaration {
    @Override
    public List<Expr> expressions() {
      return List.of(value);
    }
  }

  /** A new field. */
  record Field(Span span, TypeSyntax type, Identifier name, Optional<Expr> value)
      implements Declaration {
    @Override
    public List<Expr> expressions() {
      return value.stream().toList();
    }
  }

  /** One name of a {@code feature} line. It may repeat an earlier one, to add implications. */
  record Feature(Span span, Identifier name, List<Identifier> implies) implements Declaration {
    /** The field that it declares. */
    public Field field() {
      TypeSyntax bit = new TypeSyntax(new Identifier(span, "bit"), Optional.empty());
      return new Field(span, bit, name, Optional.empty());
    }
  }

  /** Another value for a field. */
  record Let(Span span, Identifier field, Expr value) implements Statement {
    @Override
    public List<Expr> expressions() {
      return List.of(value);
    }
  }

  /** One name of a {@code node} or {@code opcode} line. */
  record NewOpcode(Span span, Identifier name, boolean isNode) implements Declaration {}

  /** One name of a {@code type} line, with its size if it is opaque. */
  record NewType(Span span, Identifier name, Optional<Expr.Int> opaqueBits)
      implements Declaration {}

  /** An {@code llvm} line. */
  sealed interface ReleaseChoice extends Statement {}

  /** {@code llvm 22}. */
  record BuiltInRelease(Span span, Expr.Int number) implements ReleaseChoice {}

  /** {@code llvm "mine.base"}. */
  record BaseFile(Span span, Source file) implements ReleaseChoice {}

  /** One stub for several opcodes. */
  record Handler(Span span, Identifier name, Expr opcodes) implements Statement {
    @Override
    public List<Expr> expressions() {
      return List.of(opcodes);
    }
  }

  /** A loop. */
  record Foreach(Span span, Identifier variable, Expr items, List<Statement> body)
      implements Statement {
    @Override
    public List<Expr> expressions() {
      return List.of(items);
    }
  }

  /** A loop that runs while its condition holds, with assignments that end each turn. */
  record While(Span span, Expr condition, List<Statement> turn, List<Statement> steps)
      implements Statement {
    @Override
    public List<Statement> body() {
      return Stream.concat(turn.stream(), steps.stream()).toList();
    }

    @Override
    public List<Expr> expressions() {
      return List.of(condition);
    }
  }

  /** A {@code case} of a switch, or its {@code default} if it has no labels. */
  record Arm(Span span, List<Expr> labels, List<Statement> body) {}

  /** A choice among many. As in C++, an arm falls through to the next. */
  record Switch(Span span, Expr subject, List<Arm> arms) implements Statement {
    @Override
    public List<Statement> body() {
      return arms.stream().flatMap(arm -> arm.body().stream()).toList();
    }

    @Override
    public List<Expr> expressions() {
      return Stream.concat(Stream.of(subject), arms.stream().flatMap(arm -> arm.labels().stream()))
          .toList();
    }
  }

  /** Ends a loop or a switch. */
  record Break(Span span) implements Statement {}

  /** Ends a turn of a loop. */
  record Continue(Span span) implements Statement {}

  /** Ends a function with a value, or a multiclass, class or def without one. */
  record Return(Span span, Optional<Expr> value) implements Statement {
    @Override
    public List<Expr> expressions() {
      return value.stream().toList();
    }
  }

  /** Statements that give a value. */
  record Function(Span span, Identifier name, List<Parameter> parameters, List<Statement> body)
      implements Declaration {
    @Override
    public List<Expr> expressions() {
      return defaults(parameters).toList();
    }
  }

  /** A name whose value can change. */
  record Var(Span span, Identifier name, Optional<Expr> value) implements Declaration {
    @Override
    public List<Expr> expressions() {
      return value.stream().toList();
    }
  }

  /** Another value for a variable. */
  record Assign(Span span, Identifier variable, Expr value) implements Statement {
    @Override
    public List<Expr> expressions() {
      return List.of(value);
    }
  }

  /** A gap, which is an error whether or not any def comes to it. */
  record Unfinished(Span span, String message) implements Statement {}

  /** A choice. */
  record If(Span span, Expr condition, List<Statement> then, List<Statement> otherwise)
      implements Statement {
    @Override
    public List<Statement> body() {
      return Stream.concat(then.stream(), otherwise.stream()).toList();
    }

    @Override
    public List<Expr> expressions() {
      return List.of(condition);
    }
  }

  /** A claim that stops the run when false. */
  record Assert(Span span, Expr condition, Expr message) implements Statement {
    @Override
    public List<Expr> expressions() {
      return List.of(condition, message);
    }
  }

  /** Statements in braces. */
  record Block(Span span, List<Statement> body) implements Statement {}

  /** A call that writes to the tables. */
  record Rule(Span span, Identifier name, List<Expr> expressions) implements Statement {}

  /** A rewrite rule, or something that such rules name. */
  record Rewrite(Span span, RewriteSyntax content) implements Statement {}

  /** A statement with a syntax error. It might have declared any of its words. */
  record Broken(Span span, List<String> words) implements Statement {}

  private static Stream<Expr> defaults(List<Parameter> parameters) {
    return parameters.stream().flatMap(parameter -> parameter.defaultValue().stream());
  }

  private static Stream<Expr> arguments(List<Instance> instances) {
    return instances.stream().flatMap(instance -> instance.arguments().stream());
  }
}
