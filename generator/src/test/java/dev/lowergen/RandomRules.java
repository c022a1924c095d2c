package dev.lowergen;

import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.Release;
import dev.lowergen.runtime.tables.SwitchTables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes files of plain rules, of every kind that LLVM's replay takes, with any legal types. */
public final class RandomRules {
  private final Random random;
  private final List<EVT> legal = new ArrayList<>();
  private final List<ISD> favourites = new ArrayList<>();

  private final Release release;

  private RandomRules(long seed, Release release) {
    this.release = release;
    this.random = new Random(seed);
  }

  public static String spec(long seed) {
    return spec(seed, Release.llvm(19));
  }

  /** The rules alone, without the lines that choose the release. */
  public static String spec(long seed, Release release) {
    return new RandomRules(seed, release).spec();
  }

  private String spec() {
    legal.add(pick(release.types().stream().filter(EVT::isScalarInteger).toList()));
    double share = pick(List.of(0.01, 0.05, 0.15, 0.4, 0.8));
    release.types().stream().filter(type -> random.nextDouble() < share).forEach(legal::add);
    IntStream.range(0, 4).forEach(i -> favourites.add(pick(release.opcodes())));
    List<String> lines = new ArrayList<>();
    legal.forEach(type -> lines.add("addRegisterClass(MVT::" + type + ", R);"));
    IntStream.range(0, 300).forEach(i -> lines.add(rule() + ";"));
    Collections.shuffle(lines, random);
    return String.join("\n", lines);
  }

  private String rule() {
    String action = pick(List.of(LegalizeAction.values())).toString();
    String extension = "ISD::" + pick(List.of(LoadExtType.values()));
    String mode = "ISD::" + pick(List.of(MemIndexedMode.values()));
    return switch (random.nextInt(16)) {
      case 0 -> call("AddPromotedToType", opcode(), type(), type());
      case 1 -> call("setOperationPromotedToType", opcode(), type(), type());
      case 2 -> call("setLoadExtAction", extension, type(), type(), action);
      case 3 -> call("setAtomicLoadExtAction", extension, type(), type(), action);
      case 4 -> call("setTruncStoreAction", type(), type(), action);
      case 5 ->
          call(
              "setIndexed" + pick(List.of("Load", "Store", "MaskedLoad", "MaskedStore")) + "Action",
              mode,
              type(),
              action);
      case 6 ->
          call("setCondCodeAction", "ISD::" + pick(List.of(CondCode.values())), type(), action);
      case 13 ->
          release.opcodes().contains(ISD.PARTIAL_REDUCE_SMLA)
              ? call(
                  "setPartialReduceMLAAction",
                  "ISD::"
                      + pick(
                          Stream.of(SwitchTables.partialReductions())
                              .filter(release.opcodes()::contains)
                              .toList()),
                  type(),
                  type(),
                  action)
              : call("setOperationAction", opcode(), type(), action);
      case 7 -> call("setTargetDAGCombine", opcode());
      case 8 ->
          call(
              pick(List.of("setBooleanContents", "setBooleanVectorContents")),
              pick(List.of(BooleanContent.values())).toString());
      case 9, 10, 11, 12 -> call("setOperationAction", opcode(), type(), "Promote");
      default -> call("setOperationAction", opcode(), type(), action);
    };
  }

  /** A few opcodes get most rules, so that promotions meet each other. */
  private String opcode() {
    return "ISD::" + pick(random.nextInt(4) > 0 ? favourites : release.opcodes());
  }

  private String type() {
    return "MVT::" + pick(random.nextBoolean() ? legal : release.types());
  }

  private static String call(String rule, String... arguments) {
    return rule + "(" + String.join(", ", arguments) + ")";
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
