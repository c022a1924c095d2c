package dev.lowergen.model;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diff.Difference;
import dev.lowergen.dump.DumpReader;
import dev.lowergen.dump.DumpWriter;
import dev.lowergen.explain.Question;
import dev.lowergen.importer.Importer;
import dev.lowergen.importer.spec.Imported;
import dev.lowergen.model.action.ActionTable;
import dev.lowergen.model.action.ActionTables;
import dev.lowergen.model.key.LookUp;
import dev.lowergen.model.setting.Setting;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.model.table.Effect;
import dev.lowergen.model.table.Tables;
import dev.lowergen.model.table.TablesBuilder;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.TargetLoweringBase;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every description to what the stages need of it, so a new table is tested unasked. */
class TableDescriptionsTest {
  private static final String REGISTERS = "llvm 22; addRegisterClass([i32, i64], R);\n";
  private static final Tables PLAIN = Fixtures.tables(REGISTERS);

  static List<ActionTable> actionTables() {
    return ActionTables.ALL;
  }

  static List<Setting<?, ?>> hooks() {
    return Settings.ALL.stream().filter(setting -> setting.hook().isPresent()).toList();
  }

  private static String page(String name) throws IOException {
    return Files.readString(Path.of("../docs", name));
  }

  private static Imported importDump(String dump) {
    return Fixtures.clean(d -> Importer.run(List.of(Source.of("dump", dump)), d));
  }

  /** Otherwise a stale class could pass for a fresh one, or a look-up ignore its rule. */
  @Test
  void theLookUpsAreTheMethodsThatTheModelOverrides() throws NoSuchMethodException {
    Set<String> overridden = new TreeSet<>();
    for (Method method : TargetLoweringBase.class.getMethods()) {
      Method own = Tables.class.getMethod(method.getName(), method.getParameterTypes());
      if (!own.getDeclaringClass().isAssignableFrom(TargetLoweringBase.class)) {
        overridden.add(method.getName());
      }
    }
    overridden.removeAll(Set.of("getName", "getRelease", "getTargetOpcodes", "getTypeConversion"));
    assertThat(Tables.lookUps().stream().map(LookUp::name))
        .containsExactlyInAnyOrderElementsOf(overridden);
  }

  @Test
  void eachLookUpTakesTheValuesOfItsKeys() {
    for (LookUp lookUp : Tables.lookUps()) {
      assertThat(lookUp.method().getParameterCount()).isEqualTo(lookUp.parameters().size());
      assertThat(lookUp.ask(PLAIN, lookUp.questions(PLAIN).get(0))).as("%s", lookUp).isNotNull();
    }
  }

  @ParameterizedTest
  @MethodSource("actionTables")
  void aCellGoesThroughEveryStage(ActionTable table) {
    Question.AboutAction example =
        (Question.AboutAction) Question.parse(List.of(table.example()), PLAIN);
    assertThat(example.row().table()).isSameAs(table);
    List<Object> keys = new ArrayList<>(example.row().keys());
    keys.add(example.type());
    String arguments = keys.stream().map(Object::toString).collect(joining(", "));
    String rule = table.rule() + "(" + arguments + ", Custom);\n";
    String reads =
        Stream.concat(table.queries().stream(), table.queriesOfLegalTypes().stream())
            .map(query -> "defvar %1$sSays = %1$s(%2$s);\n".formatted(query, arguments))
            .collect(joining());
    String test = "assert " + table.lookUp().name() + "(" + arguments + ") == Custom, \"read\";";
    Tables tables = Fixtures.tables(REGISTERS + rule + reads + test);

    assertThat(table.lookUp().ask(tables, keys)).isEqualTo(LegalizeAction.CUSTOM);
    assertThat(Difference.between(PLAIN, tables, false))
        .extracting(difference -> difference.table() + " " + difference.cells())
        .containsExactly(table.title() + " 1");
    String dump = DumpWriter.write(tables);
    assertThat(dump).contains(example.row() + " Custom " + example.type() + "\n");
    assertThat(importDump(dump).spec()).contains(rule);
  }

  @ParameterizedTest
  @MethodSource("hooks")
  void aHookGoesThroughADumpAndItsImport(Setting<?, ?> setting) {
    Tables tables = withAnotherAnswer(setting);
    assertThat(Difference.between(PLAIN, tables, false))
        .extracting(Difference::table)
        .contains(setting.title());
    String dump = DumpWriter.write(tables);
    String spec = importDump(dump).spec();
    assertThat(spec).contains(setting.ruleName() + "(");
    assertThat(DumpWriter.write(Fixtures.tables(spec))).isEqualTo(dump);
  }

  /** The plain tables, with the first value that changes the answer for the last key. */
  private static <K, V> Tables withAnotherAnswer(Setting<K, V> setting) {
    List<K> keys = setting.keys().shown(PLAIN);
    K key = keys.get(keys.size() - 1);
    Class<V> type = setting.values().javaType();
    List<V> values =
        Stream.concat(
                setting.values().values(PLAIN).stream(),
                Stream.of(new Setting.Symbol(Optional.of("a name")), 64)
                    .filter(type::isInstance)
                    .map(type::cast))
            .toList();
    for (V value : values) {
      TablesBuilder builder = new TablesBuilder("changed", PLAIN.getRelease(), List.of());
      Fixtures.load(Source.of("plain", REGISTERS))
          .targets()
          .get(0)
          .writes()
          .forEach(write -> builder.apply(write.effect()));
      builder.apply(new Effect.Assign<>(setting, List.of(key), value));
      Tables tables = builder.finish();
      if (!setting.answer(tables, key).equals(setting.answer(PLAIN, key))) {
        return tables;
      }
    }
    throw new AssertionError("no value of " + setting + " changes its answer");
  }

  @Test
  void eachSettingsExampleNamesIt() {
    for (Setting<?, ?> setting : Settings.ALL) {
      Question question = Question.parse(List.of(setting.example().replace("[SPACE]", "3")), PLAIN);
      assertThat(((Question.AboutSetting) question).value().setting()).isSameAs(setting);
    }
  }

  @Test
  void theManualHasEachTable() throws IOException {
    assertThat(page("exploring.md"))
        .contains(ActionTables.ALL.stream().map(table -> "| " + table.title() + " |").toList())
        .contains(Settings.ALL.stream().map(setting -> "`" + setting.name()).toList());
    assertThat(page("commands.md"))
        .contains(
            ActionTables.ALL.stream().map(t -> "`" + t.dumpWords().split(" ", -1)[0]).toList())
        .contains(
            hooks().stream().map(setting -> "`" + setting.hook().orElseThrow() + "`").toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "setIntTy(i8) | getIntTy i8 | at least 16 bits, found i8",
        "setCmpLibcallReturnType(i1) | getCmpLibcallReturnType i1 | at least 8 bits, found i1",
        "setLongDoubleTy(i64) | getLongDoubleTy i64 | expected a scalar float type, found i64",
        "setSignExtendTypeInLibCall(f32, true) | shouldSignExtendTypeInLibCall 1 f32 | found f32",
        "setCmpLibcallCC(RTLIB::MUL_I64, SETEQ) | getCmpLibcallCC SETEQ MUL_I64 | not a comparison",
        "setCmpLibcallCC(RTLIB::OEQ_F32, SETO) | getCmpLibcallCC SETO OEQ_F32 | found SETO",
        "setPreferredVectorAction(i8, TypeSplitVector) | getPreferredVectorAction TypeSplitVector i8 | i8 is not a vector",
        "setPreferredVectorAction(v2i8, TypeSoftenFloat) | getPreferredVectorAction TypeSoftenFloat v2i8 | does not apply to vectors"
      })
  void aDumpRefusesWhatTheRuleDoes(String rule, String hook, String message) {
    Diagnostics ofSpec = new Diagnostics();
    assertThat(Fixtures.load(Source.of("spec", rule + ";"), ofSpec)).isEmpty();
    assertThat(ofSpec.toString()).contains(message);
    Diagnostics ofDump = new Diagnostics();
    assertThat(DumpReader.read(Source.of("dump", "legal i32\n# hook " + hook), ofDump)).isEmpty();
    assertThat(ofDump.toString()).startsWith("dump:2:").contains(message);
  }
}
