package dev.lowergen.runtime.legalize.rules.function;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LibcallSignature;
import dev.lowergen.runtime.LibcallSignature.Extension;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.dag.FunctionType.Parameter;
import dev.lowergen.runtime.dag.LibCallSDNode;
import dev.lowergen.runtime.legalize.RegisterParts;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.Terms;
import dev.lowergen.runtime.legalize.context.Chains;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.rules.calls.LibraryCalls;
import dev.lowergen.runtime.typing.TypeLists;
import dev.lowergen.runtime.util.Lists;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes calls, and gives their values the places that the calling convention has for them. */
public final class Calls {
  private Calls() {}

  /**
   * Result 0 of a call of a routine that is ordered with other side effects, or null if the target
   * lacks the routine. An integer argument is unsigned.
   */
  public static @Nullable Term toRoutine(
      Term chain, RTLIB routine, List<EVT> results, Term... arguments) {
    TargetLoweringBase tables = RuleContext.of(chain).tables();
    List<Parameter> parameters =
        Stream.of(arguments)
            .map(Term::type)
            .map(
                type ->
                    new Parameter(
                        type,
                        tables.shouldSignExtendTypeInLibCall(type, false)
                            ? Extension.SIGN
                            : Extension.ZERO))
            .toList();
    FunctionType type =
        new FunctionType(
            parameters, FunctionType.of(List.of(), results).results(), OptionalInt.empty());
    return tables
        .getLibcallName(routine)
        .map(
            symbol ->
                call(
                    chain,
                    symbol,
                    new Attribute.Callee(type, Optional.of(new Attribute.Call(routine, symbol))),
                    List.of(arguments)))
        .orElse(null);
  }

  /** The chain after a call that takes and gives nothing. */
  static Term bySymbol(Term chain, String symbol) {
    return call(
        chain,
        symbol,
        new Attribute.Callee(FunctionType.of(List.of(), List.of()), Optional.empty()),
        List.of());
  }

  /**
   * A {@code LibCall} has no side effect, so its call waits for nothing and nothing waits for it.
   */
  static Term ofRoutine(RuleNode node) {
    LibCallSDNode routine = (LibCallSDNode) node.sdNode();
    LibcallSignature signature = routine.getSignature();
    if (!signature.parameterTypes().equals(Lists.map(node.operands(), Term::type))
        || !signature.results().equals(routine.getValueTypes())) {
      throw new UnsupportedOperationException(
          "in a function, a library call takes and gives whole values of its signature's types");
    }
    FunctionType type =
        new FunctionType(
            Lists.map(
                signature.parameters(),
                parameter ->
                    new Parameter(
                        parameter.type(),
                        LibraryCalls.onTarget(node.context(), parameter).extension())),
            FunctionType.of(List.of(), signature.results()).results(),
            OptionalInt.empty());
    Attribute.Callee callee =
        new Attribute.Callee(type, Optional.of((Attribute.Call) routine.getAttribute()));
    RuleContext context = node.context();
    List<Term> values =
        place(
            Chains.start(context),
            addressOf(routine.getSymbol(), context),
            callee,
            node.operands());
    List<Term> results = values.subList(0, routine.getNumValues());
    return results.size() == 1 ? results.get(0) : context.merge(results.toArray(new Term[0]));
  }

  private static Term call(
      Term chain, String symbol, Attribute.Callee callee, List<Term> arguments) {
    return call(chain, addressOf(symbol, RuleContext.of(chain)), callee, arguments);
  }

  private static Term addressOf(String symbol, RuleContext context) {
    return context.node(
        ISD.ExternalSymbol, context.types().pointer(0), new Attribute.Symbol(symbol));
  }

  private static Term call(Term chain, Term address, Attribute.Callee callee, List<Term> operands) {
    List<EVT> results = TypeLists.withChain(FunctionType.partTypes(callee.type().outputs()));
    List<Term> all = new ArrayList<>(List.of(chain, address));
    all.addAll(operands);
    return chain.terms().node(FunctionOpcode.CALL, results, callee, all.toArray(new Term[0]));
  }

  /**
   * Splits a call's values into the parts and places of the calling convention. Null if that is
   * done already.
   */
  static @Nullable Term place(RuleNode node) {
    Attribute.Callee callee = (Attribute.Callee) node.sdNode().getAttribute();
    if (callee.type().isPlaced()) {
      return null;
    }
    List<Term> arguments = node.operands().subList(2, node.sdNode().getNumOperands());
    List<Term> values = place(node.operand(0), node.operand(1), callee, arguments);
    return node.context().merge(values.toArray(new Term[0]));
  }

  /** Builds such a call. Returns its whole results, and then its chain. */
  private static List<Term> place(
      Term chain, Term address, Attribute.Callee callee, List<Term> arguments) {
    RuleContext context = RuleContext.of(chain);
    requireParts(context, callee.type());
    FunctionType type = context.types().calls().place(callee.type());
    List<Term> chains = new ArrayList<>(List.of(chain));
    List<Term> operands = new ArrayList<>();
    for (int i = 0; i < type.parameters().size(); i++) {
      PassedValue passed = new PassedValue(context, type.parameters().get(i));
      Term argument = arguments.get(i).bitcast(passed.placed().type());
      if (passed.placed().isByReference()) {
        Term copy = roomFor(passed);
        chains.add(Chains.store(chain, argument, copy, passed.place()));
        operands.add(copy);
      } else {
        operands.addAll(passed.split(argument));
      }
    }
    List<PassedValue> results =
        Lists.map(type.results(), result -> new PassedValue(context, result));
    List<Term> rooms =
        Lists.map(Lists.filter(results, result -> result.placed().isByReference()), Calls::roomFor);
    operands.addAll(rooms);
    Term call =
        call(
            Chains.all(context, chains),
            address,
            new Attribute.Callee(type, callee.routine()),
            operands);
    return withResults(call, results, rooms.iterator());
  }

  /** Throws an {@link UnsupportedOperationException} if a value of the type has no legal parts. */
  public static void requireParts(Terms terms, FunctionType type) {
    type.parameters().forEach(value -> RegisterParts.types(terms, value.type()));
    type.results().forEach(value -> RegisterParts.types(terms, value.type()));
  }

  private static List<Term> withResults(
      Term call, List<PassedValue> results, Iterator<Term> rooms) {
    Term chain = call.result(call.value().node().getNumValues() - 1);
    List<Term> values = new ArrayList<>();
    int next = 0;
    for (PassedValue result : results) {
      if (result.placed().isByReference()) {
        values.add(Chains.load(result.placed().type(), chain, rooms.next(), result.place()));
      } else {
        int count = result.placed().pieces().size();
        values.add(result.join(call.results(next, count)));
        next += count;
      }
    }
    values.add(chain);
    return values;
  }

  private static Term roomFor(PassedValue value) {
    return value.context().newSlot(value.placed().type().getStoreSize(), value.place().alignment());
  }
}
