package dev.lowergen.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.lowergen.Fixtures;
import dev.lowergen.check.Checker;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.Release;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.cells.CellKey;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.dag.MemSDNode;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.function.FunctionBuilder;
import dev.lowergen.runtime.legalize.LegalizationException;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.runtime.legalize.Step;
import dev.lowergen.runtime.text.GraphText;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * What {@code explain} and {@code check} say of a cell is what the legalizer does with it, on a
 * machine where every other cell is Legal.
 */
class PromisesTest {
  private static final List<EVT> LEGAL =
      Stream.of(
              "i32 i64 i16 f32 f64 f16 f128 f80 ppcf128 v4i32 v4f32 v4i16 v4i64 v4f16 v4f64 v2i32 v2f32 v8i32 v8f32 v8i16 nxv4i32 nxv4f32 nxv4i64 nxv4f64"
                  .split(" "))
          .map(name -> EVT.parse(name).orElseThrow())
          .toList();

  private static final Map<String, Tables> MACHINES = new HashMap<>();

  private static final Pattern CALLS = Pattern.compile("routine (\\w+) is called");
  private static final Pattern MAY_CALL = Pattern.compile("failing that, calls (\\w+)");
  private static final Pattern PROMOTES =
      Pattern.compile("(?:done in|treated as|is used:) (\\w*\\d)");
  private static final Pattern PROMOTED = Pattern.compile(": promoted to (\\w+)");
  private static final Pattern CALLED = Pattern.compile("= (?:LibCall|ExternalSymbol)<(\\w+)");
  private static final Set<Code> CANNOT_PROMOTE =
      EnumSet.of(
          Code.NO_DESTINATION,
          Code.PROMOTION_SIZE,
          Code.PROMOTION_WIDTH,
          Code.PROMOTION_CLASS,
          Code.PROMOTION_LANES,
          Code.ILLEGAL_DESTINATION);

  /**
   * What became of a node.
   *
   * @param calls the routine that took its place, if one did
   */
  private record Fate(
      boolean isRefused, boolean stays, Optional<String> promotedTo, Optional<String> calls) {}

  static Stream<Arguments> cells() {
    List<String> actions = new ArrayList<>();
    for (String type :
        "Other i32 i64 f16 f32 f128 f80 ppcf128 v4i32 v4f32 nxv4i32 nxv4f32".split(" ", -1)) {
      Stream.of("Expand", "LibCall", "Promote").forEach(action -> actions.add(type + " " + action));
    }
    actions.addAll(
        List.of(
            "i16 LibCall",
            "i32 WithoutRoutines",
            "i64 WithoutRoutines",
            "f16 WithoutRoutines",
            "f32 WithoutRoutines",
            "f128 WithoutRoutines",
            "f32 i32",
            "v4i32 v4i64",
            "v4f32 v4f64",
            "v4f32 v4i32",
            "v4i32 v8i16",
            "nxv4i32 nxv4i64"));
    return actions.stream().map(action -> Arguments.of((Object[]) action.split(" ", -1)));
  }

  /**
   * The change is an action, the destination of a Promote, or Expand on a target with no library.
   */
  @ParameterizedTest
  @MethodSource("cells")
  void theLegalizerDoesWhatIsSaid(MVT type, String change) {
    Set<ISD> seen = EnumSet.noneOf(ISD.class);
    List<String> disagreements = new ArrayList<>();
    // Each opcode is tried in the latest release that has it.
    for (int release : Release.builtIn().stream().sorted(Comparator.reverseOrder()).toList()) {
      List<ISD> readers =
          Release.llvm(release).opcodes().stream()
              .filter(opcode -> !seen.contains(opcode) && CellKey.typesOf(opcode).contains(type))
              .filter(opcode -> SampleNodes.of(opcode, type, LEGAL).isPresent())
              .toList();
      seen.addAll(readers);
      if (!readers.isEmpty()) {
        disagreements.addAll(disagreements(release, readers, type, change));
      }
    }
    assertThat(seen).isNotEmpty();
    assertThat(disagreements).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(names = {"f80", "ppcf128", "nxv4i32", "nxv4f32"})
  void anIllegalTypeThatCannotBeTakenApartIsSaidToBeRefused(MVT type) {
    for (String action : List.of("Legal", "Custom")) {
      List<ISD> opcodes = List.of(type.isInteger() ? ISD.ADD : ISD.FADD, ISD.LOAD, ISD.SELECT);
      Spec spec = withFewTypes("setOperationAction(%s, %s, %s);".formatted(opcodes, type, action));
      Target target = spec.targets().get(0);
      Explainer explainer = new Explainer(target, new HandlerNames(spec));
      for (ISD opcode : opcodes) {
        SelectionDAG graph = SampleNodes.of(opcode, type, LEGAL).orElseThrow();
        assertThat(fate(graph, opcode, type, target.tables()).isRefused).isTrue();
        assertThat(explainer.of(Cell.of(opcode, type)).consequence().meaning()).contains("refuses");
      }
    }
  }

  /** A node may use a chain e, an address p, and x and y of the type in the column before it. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          setLoadExtAction(SEXTLOAD, v4i32, v4i16, Expand) | SEXTLOAD v4i32 v4i16 | i32 | v4i32,ch = load<sext v4i16> e, p | false
          setLoadExtAction(SEXTLOAD, nxv2i32, nxv2i16, Expand) | SEXTLOAD nxv2i32 nxv2i16 | i32 | nxv2i32,ch = load<sext nxv2i16> e, p | true
          setLoadExtAction(EXTLOAD, f128, f64, Expand) | EXTLOAD f128 f64 | i32 | f128,ch = load<anyext f64> e, p | false
          setLoadExtAction(EXTLOAD, f128, f80, Expand) | EXTLOAD f128 f80 | i32 | f128,ch = load<anyext f80> e, p | true
          setTruncStoreAction(v4i32, v4i16, Expand) | TRUNCSTORE v4i32 v4i16 | v4i32 | ch = store<trunc v4i16> e, x, p | false
          setTruncStoreAction(nxv2i32, nxv2i16, Expand) | TRUNCSTORE nxv2i32 nxv2i16 | nxv2i32 | ch = store<trunc nxv2i16> e, x, p | true
          setTruncStoreAction(f128, f80, Expand) | TRUNCSTORE f128 f80 | f128 | ch = store<trunc f80> e, x, p | true
          setCondCodeAction(SETLT, nxv2i32, Expand) | SETLT nxv2i32 | nxv2i32 | nxv2i32 = setcc x, y, setlt | false
          setCondCodeAction([SETLT, SETLE, SETGT, SETGE, SETULT, SETULE, SETUGT, SETUGE], v4i32, Expand) | SETLT v4i32 | v4i32 | v4i32 = setcc x, y, setlt | false
          setCondCodeAction([SETLT, SETLE, SETGT, SETGE, SETULT, SETULE, SETUGT, SETUGE], nxv2i32, Expand) | SETLT nxv2i32 | nxv2i32 | nxv2i32 = setcc x, y, setlt | true
          setPartialReduceMLAAction(PARTIAL_REDUCE_SMLA, v4i32, v4i32, Legal) | PARTIAL_REDUCE_SMLA v4i32 v4i32 | v4i32 | v4i32 = partial_reduce_smla x, x, y | false
          setPartialReduceMLAAction(PARTIAL_REDUCE_SMLA, v4i32, v4i32, Expand) | PARTIAL_REDUCE_SMLA v4i32 v4i32 | v4i32 | v4i32 = partial_reduce_smla x, x, y | true
          """)
  void theOtherTablesSayWhatIsRefused(
      String rule, String cell, String operands, String node, boolean isRefused) {
    Spec spec = withFewTypes(rule + ";");
    Target target = spec.targets().get(0);
    Question.AboutAction asked =
        (Question.AboutAction) Question.parse(List.of(cell.split(" ")), target.tables());
    String said =
        new Explainer(target, new HandlerNames(spec))
            .of(new Cell.Action(asked.row(), asked.type()))
            .consequence()
            .meaning();
    SelectionDAG graph =
        GraphText.parse(
            "e: ch = EntryToken\np: i64 = Argument<0>\nx: %s = Argument<1>\ny: %s = Argument<2>\nn: %s\nreturn n"
                .formatted(operands, operands, node));
    Throwable thrown =
        catchThrowable(
            () -> Legalizer.of(TargetLowering.withoutHandlers(target.tables())).legalize(graph));
    assertThat(thrown == null ? null : thrown.getClass())
        .as("%s", thrown)
        .isEqualTo(isRefused ? LegalizationException.class : null);
    assertThat(said.contains("refuses")).as(said).isEqualTo(isRefused);
  }

  private static Spec withFewTypes(String rules) {
    return Fixtures.load(
        Source.of(
            "t.ltd",
            "llvm 22; addRegisterClass([i32, i64, f64, f128, v4i32, nxv2i1, nxv2i32, nxv2f32], R);"
                + rules));
  }

  private static List<String> disagreements(
      int release, List<ISD> readers, EVT type, String change) {
    boolean hasRoutines = !change.equals("WithoutRoutines");
    String action = hasRoutines ? change : "Expand";
    List<ISD> opcodes = Release.llvm(release).opcodes();
    String machine =
        "llvm %s; addRegisterClass(%s, R); setOperationAction(%s, [Other, %s], Legal);"
                .formatted(release, LEGAL, opcodes, LEGAL)
            + (hasRoutines ? "" : "setLibcallName(RTLIB::all_libcalls(), none);");
    Tables allLegal = MACHINES.computeIfAbsent(machine, Fixtures::tables);
    String rule =
        (EVT.parse(action).isPresent() ? "\nsetOperationPromotedToType" : "\nsetOperationAction")
            + "(%s, "
            + type
            + ", "
            + action
            + ");";
    List<String> disagreements = new ArrayList<>();
    // Check stops at its limit, so it gets no more rules at a time.
    for (int first = 0; first < readers.size(); first += Limit.ERRORS.value()) {
      List<ISD> some = readers.stream().skip(first).limit(Limit.ERRORS.value()).toList();
      String rules = some.stream().map(rule::formatted).collect(Collectors.joining());
      disagreements.addAll(
          disagreements(Fixtures.load(Source.of("t.ltd", machine + rules)), some, type, allLegal));
    }
    return disagreements;
  }

  /** The spec has a line for each opcode, after its first. */
  private static List<String> disagreements(
      Spec spec, List<ISD> opcodes, EVT type, Tables allLegal) {
    Target target = spec.targets().get(0);
    Explainer explainer = new Explainer(target, new HandlerNames(spec));
    Diagnostics diagnostics = new Diagnostics();
    Checker.run(List.of(spec), diagnostics);
    Map<Integer, List<Code>> codes =
        diagnostics.all().stream()
            .collect(
                Collectors.groupingBy(
                    each -> each.span().line(),
                    Collectors.mapping(Diagnostic::code, Collectors.toList())));
    List<String> found = new ArrayList<>();
    for (ISD opcode : opcodes) {
      Consequence said = explainer.of(Cell.of(opcode, type)).consequence();
      Fate fate =
          fate(
              SampleNodes.of(opcode, type, LEGAL).orElseThrow(),
              opcode,
              type,
              withCell(allLegal, opcode, type, target.tables()));
      List<Code> own = codes.getOrDefault(opcodes.indexOf(opcode) + 2, List.of());
      if (!isKept(said.meaning(), fate) || !agrees(own, said, fate)) {
        found.add(opcode + ": " + said.meaning() + " " + own + " " + fate);
      }
    }
    return found;
  }

  private static boolean isKept(String promise, Fate fate) {
    if (promise.contains("only if")) {
      return !fate.stays && (fate.isRefused || fate.promotedTo.equals(named(PROMOTES, promise)));
    } else if (promise.contains("refuses") || promise.contains("stays")) {
      return fate.isRefused == promise.contains("refuses")
          && fate.stays == promise.contains("stays");
    }
    Optional<String> calls = named(CALLS, promise);
    return !fate.isRefused
        && !fate.stays
        && fate.promotedTo.equals(named(PROMOTES, promise))
        && (calls.equals(fate.calls)
            || (calls.isEmpty()
                && (promise.contains("a library routine")
                    || fate.calls.equals(named(MAY_CALL, promise)))));
  }

  /** A check speaks for LLVM, and so may well be silent where only lowergen has no way. */
  private static boolean agrees(List<Code> codes, Consequence said, Fate fate) {
    return (!codes.contains(Code.NO_ROUTINE)
            || (fate.calls.isEmpty() && named(CALLS, said.meaning()).isEmpty()))
        && (codes.stream().noneMatch(CANNOT_PROMOTE::contains) || fate.promotedTo.isEmpty());
  }

  private static Optional<String> named(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(match -> match.group(1)).findFirst();
  }

  private static Fate fate(SelectionDAG graph, ISD opcode, EVT type, TargetLoweringBase tables) {
    List<Step> steps = new ArrayList<>();
    Legalizer legalizer =
        Legalizer.of(TargetLowering.withoutHandlers(tables))
            .withoutCombiner()
            .withTrace(steps::add);
    boolean isAtomic = opcode.has(Property.ATOMIC);
    List<SDNode> nodes;
    try {
      nodes =
          isAtomic
              ? legalizer.legalize(inFunction(graph)).nodes().toList()
              : legalizer.legalize(graph).getNodes();
    } catch (LegalizationException refusal) {
      return new Fate(true, false, Optional.empty(), Optional.empty());
    }
    List<EVT> left =
        nodes.stream()
            .filter(node -> node.getOpcode() == opcode)
            .flatMap(node -> keyOf(node).stream())
            .toList();
    String trace =
        steps.stream()
            .filter(
                step ->
                    step.node().getOpcode() == opcode
                        && keyOf(step.node()).equals(Optional.of(type)))
            .reduce((earlier, later) -> later)
            .map(Step::toString)
            .orElse("");
    // An atomic operation on a float is done on an integer, whatever its cell says.
    boolean isMoved = isAtomic && tables.getOperationAction(opcode, type) == LegalizeAction.PROMOTE;
    Optional<String> promotedTo =
        isMoved
            ? tables.getTypeToPromoteTo(opcode, type).filter(left::contains).map(EVT::toString)
            : named(PROMOTED, trace);
    return new Fate(false, left.contains(type), promotedTo, named(CALLED, trace));
  }

  /** An access that extends or truncates reads another table. */
  private static Optional<EVT> keyOf(SDNode node) {
    EVT key = CellKey.of(node.getOpcode()).typeOf(node);
    return Optional.of(key)
        .filter(type -> !(node instanceof MemSDNode access) || access.getMemoryVT().equals(type));
  }

  /** An atomic operation may need a loop, and so blocks. */
  private static dev.lowergen.runtime.function.Function inFunction(SelectionDAG graph) {
    SDNode node = graph.getRoot().getOperand(0).node();
    List<EVT> parameters = node.getOperands().stream().skip(1).map(SDValue::getValueType).toList();
    FunctionBuilder builder =
        new FunctionBuilder("f", FunctionType.of(parameters, List.of()), MVT.i64);
    builder.effect(
        (ISD) node.getOpcode(),
        node.getValueTypes().subList(0, node.getNumValues() - 1),
        node.getAttribute(),
        IntStream.range(0, parameters.size()).mapToObj(builder::argument).toList());
    builder.ret();
    return builder.build();
  }

  /** Some tables, with one cell and its destination taken from others. */
  private static TargetLoweringBase withCell(Tables tables, ISD opcode, EVT type, Tables others) {
    return (TargetLoweringBase)
        Proxy.newProxyInstance(
            PromisesTest.class.getClassLoader(),
            new Class<?>[] {TargetLoweringBase.class},
            (proxy, method, keys) -> {
              boolean isCell =
                  keys != null && keys.length == 2 && keys[0] == opcode && type.equals(keys[1]);
              return method.invoke(isCell ? others : tables, keys);
            });
  }
}
