package dev.lowergen.runtime.verify.cases;

import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.SDValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The recipes for one opcode on one type, with what their builders share. */
public final class CaseList {
  private static final List<EVT> INTEGERS =
      List.of(MVT.i1, MVT.i8, MVT.i16, MVT.i32, MVT.i64, MVT.i128);
  static final List<EVT> FLOATS = List.of(MVT.bf16, MVT.f16, MVT.f32, MVT.f64, MVT.f128);

  private final TargetLoweringBase tables;
  private final ISD opcode;
  private final EVT type;
  private final Random random;
  private final List<Recipe> recipes;
  private final boolean isRare;

  CaseList(TargetLoweringBase tables, ISD opcode, EVT type, Random random) {
    this(tables, opcode, type, random, new ArrayList<>(), false);
  }

  private CaseList(
      TargetLoweringBase tables,
      ISD opcode,
      EVT type,
      Random random,
      List<Recipe> recipes,
      boolean isRare) {
    this.tables = tables;
    this.opcode = opcode;
    this.type = type;
    this.random = random;
    this.recipes = recipes;
    this.isRare = isRare;
  }

  /** The same list, for adding {@linkplain Recipe#isRare rare} recipes. */
  CaseList rare() {
    return new CaseList(tables, opcode, type, random, recipes, true);
  }

  /** The numbers from one up to another, which is left out. */
  static List<Integer> range(int first, int limit) {
    return IntStream.range(first, limit).boxed().toList();
  }

  /** The usual integers, and a target's unusual words. */
  Stream<EVT> integers() {
    return Stream.concat(INTEGERS.stream(), unusualWords(tables));
  }

  /** The legal integers that most machines lack, such as i24 or i256, and pairs of them. */
  public static Stream<EVT> unusualWords(TargetLoweringBase tables) {
    return tables.getRelease().integers().stream()
        .filter(
            word ->
                tables.isTypeLegal(word)
                    && !INTEGERS.contains(word)
                    && word.getSizeInBits() > Byte.SIZE)
        .flatMap(word -> Stream.of(word, EVT.getIntegerVT(2 * word.getSizeInBits())));
  }

  List<Recipe> all() {
    return List.copyOf(recipes);
  }

  /** Adds a recipe, unless the type checker finds that the opcode cannot have these types. */
  void add(String variety, Function<CaseDraft, SDValue> steps) {
    int choice = random.nextInt(Integer.MAX_VALUE);
    CaseDraft draft =
        new CaseDraft(GraphDraft.alone(tables), opcode, choice, Set.of(), input -> Operand.FRESH);
    List<EVT> results;
    try {
      results = draft.build(steps).getValueTypes();
    } catch (IllegalArgumentException notForThisType) {
      return;
    }
    String name = (opcode + " " + type + " " + variety).strip();
    recipes.add(
        new Recipe(name, opcode, steps, isRare, draft.inputs(), results, draft.choices(), choice));
  }

  /** The operation on any values of these types. */
  void plain(EVT result, EVT... operands) {
    String others =
        Stream.concat(Stream.of(operands), Stream.of(result))
            .filter(t -> !t.equals(type))
            .distinct()
            .map(EVT::toString)
            .collect(joining(", "));
    add(
        others.isEmpty() ? "" : "with " + others,
        draft -> draft.node(result, Stream.of(operands).map(draft::any).toArray(SDValue[]::new)));
  }
}
