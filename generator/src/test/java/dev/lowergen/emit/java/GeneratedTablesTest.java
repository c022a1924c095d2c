package dev.lowergen.emit.java;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.Fixtures;
import dev.lowergen.RandomRules;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.importer.spec.ChosenRelease;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Release;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.Vocabulary;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GeneratedTablesTest {
  @TempDir private Path folder;

  private void assertCompilesAndAgrees(List<Spec> specs) throws Exception {
    try (Compiled compiled = new Compiled(specs, folder)) {
      for (Spec spec : specs) {
        for (Target target : spec.targets()) {
          compiled.assertAnswersAs(target);
        }
      }
    }
  }

  @Test
  void agreeWithTheModelOnAllOfTheLanguage() throws Exception {
    List<Spec> specs = new ArrayList<>();
    Fixtures.filesIn(Fixtures.RESOURCES.resolve("pass"), ".ltd")
        .forEach(file -> specs.add(Fixtures.load(Fixtures.read(file))));
    LongStream.range(0, 2)
        .forEach(
            seed -> specs.add(Fixtures.load(Source.of("random" + seed, RandomRules.spec(seed)))));
    assertCompilesAndAgrees(specs);
  }

  /** Every opcode has a row and a handler of its own, and every switch is as long as it can be. */
  @Test
  void stayUnderHotSpotsLimitAtTheLargestSize() throws Exception {
    String own =
        IntStream.range(0, Limit.OPCODES.value()).mapToObj(i -> "OP" + i).collect(joining(", "));
    String spec =
        "opcode "
            + own
            + ";\n"
            + """
            addRegisterClass(i32, R);
            list<int> numbers = 1...3900;
            defvar types = MVT::all_valuetypes();
            defvar opcodes = ISD::all_opcodes();
            setTargetDAGCombine(opcodes);
            foreach i = !range(!size(opcodes)) in {
              setOperationAction(opcodes[i], types[i % 200], Custom);
              setOperationPromotedToType(opcodes[i], types[(i / 200 + i + 1) % 200], types[i % 199]);
            }
            foreach i = !range(200) in {
              setOperationPromotedToType(DELETED_NODE, types[i], types[199 - i]);
              setLoadExtAction([EXTLOAD, SEXTLOAD], types[i], types[i], Promote);
              setTruncStoreAction(types[i], types[i], Custom);
              setPointerTy(MVT::integer_valuetypes()[i % 8], i);
              allowMisalignedMemoryAccesses(types[i], 2, i);
            }
            foreach call = RTLIB::all_libcalls() in setLibcallName(call, "my_" # call);
            """;
    assertCompilesAndAgrees(List.of(Fixtures.load(Source.of("huge.ltd", spec))));
  }

  @Test
  void answerFromASwitchThatWasEditedByHand() throws Exception {
    String rules = "addRegisterClass(i32, R); setOperationAction(ADD, i8, LibCall);";
    UnaryOperator<String> edit =
        text ->
            text.replace("i8 -> LIB_CALL", "i16 -> LIB_CALL")
                .replace("case ADD ->", "case ADD, SMIN ->")
                .replace("case i32 -> Optional", "case i16, i32 -> Optional");
    try (Compiled compiled =
        new Compiled(List.of(Fixtures.load(Source.of("edited.ltd", rules))), folder, edit)) {
      TargetLoweringBase tables = compiled.tables("edited");
      assertThat(tables.getOperationAction(ISD.ADD, MVT.i8)).isEqualTo(LegalizeAction.LEGAL);
      assertThat(tables.getOperationAction(ISD.ADD, MVT.i16)).isEqualTo(LegalizeAction.LIB_CALL);
      assertThat(tables.getOperationAction(ISD.SMIN, MVT.i16)).isEqualTo(LegalizeAction.LIB_CALL);
      assertThat(tables.getOperationAction(ISD.SMIN, MVT.i8)).isEqualTo(LegalizeAction.EXPAND);
      assertThat(tables.isOperationLegal(ISD.SUB, MVT.i16)).isTrue();
      assertThat(tables.getTypeToTransformTo(MVT.i8)).isEqualTo(MVT.i16);
    }
  }

  @Test
  void failOnARuntimeWithAnotherFingerprint() throws Exception {
    Spec spec = Fixtures.load(Source.of("stale.ltd", "addRegisterClass(i32, R);"));
    UnaryOperator<String> edit = text -> text.replace(Vocabulary.fingerprint(), "8a04a838a135");
    try (Compiled compiled = new Compiled(List.of(spec), folder, edit)) {
      assertThatThrownBy(() -> compiled.tables("stale"))
          .rootCause()
          .hasMessageContainingAll("StaleTables", "regenerate");
    }
  }

  @Test
  void showWhatTheSpecDecidedAndNoDefault() {
    String rules =
        """
        addRegisterClass(i32, R);
        setOperationAction([ROTL, ROTR], MVT::vector_valuetypes(), Expand);
        setOperationPromotedToType(CTPOP, i8, i64);""";
    Spec spec = Fixtures.load(Source.of("small.ltd", rules));
    assertThat(JavaEmitter.of(List.of(spec), "p", new Diagnostics()).generated().get(0).text())
        .contains("case ROTL, ROTR -> expandVectors;", "case CTPOP -> promoteI8;", "sendI8ToI64")
        .doesNotContain("VP_ADD", "ATOMIC_SWAP", "i4", "TYPE_");
  }

  @ParameterizedTest
  @ValueSource(ints = {19, 22})
  void agreeWithTheModelOnTypesOfTheirOwn(int number, @TempDir Path folder) throws Exception {
    List<EVT> own =
        List.of(
            EVT.getIntegerVT(24),
            MVT.i256,
            EVT.getVectorVT(EVT.getIntegerVT(24), 2),
            EVT.getOpaqueVT("type", 48));
    String spec =
        "llvm "
            + number
            + ";\n"
            + ChosenRelease.declarations(own)
            + RandomRules.spec(number, Release.llvm(number).withTypes(own))
            + """
      MVT address = i24;
      addRegisterClass([i24, type], R);
      setPointerTy(address, 1);
      setScalarShiftAmountTy(i24);
      setSetCCResultType(MVT::all_valuetypes(), i24);
      setOperationPromotedToType(MUL, i16, i24);
      allowMisalignedMemoryAccesses([i24, type, i256]);
      """;
    Spec loaded = Fixtures.load(Source.of("own.ltd", spec));
    try (Compiled compiled = new Compiled(List.of(loaded), folder)) {
      compiled.assertAnswersAs(loaded.targets().get(0));
    }
  }

  @Test
  void aFamilyMayMixReleasesAndTypes() throws Exception {
    String spec =
        """
        class Cpu {
          MVT word = i32;
          list<MVT> words = [word];
          addRegisterClass(word, R);
          setOperationAction(FATAN2, f32, Custom);
          setTargetDAGCombine(FATAN2);
        }
        def Old : Cpu { opcode FATAN2; }
        def New : Cpu {
          llvm 22;
          type i24, far = opaque<48>, Far = opaque<8>, far_ = opaque<8>, package = opaque<8>, _ = opaque<0>;
          let word = i24;
          setOperationPromotedToType([ADD, SUB], i8, far);
          setOperationPromotedToType([AND, OR], i8, Far);
          foreach t = [far, Far, far_, package, _] in
            setOperationAction([!cast<Opcode>(!cast<int>(t)), !cast<Opcode>(!add(!cast<int>(t), 9))], t, LibCall);
          setTypeAction(nxv1f16, TypeSplitVector, EVT::nxv0f16);
        }
        """;
    Spec loaded = Fixtures.load(Source.of("mixed.ltd", spec));
    try (Compiled compiled = new Compiled(List.of(loaded), folder)) {
      for (Target def : loaded.targets()) {
        compiled.assertAnswersAs(def);
      }
      Method words = compiled.type("CpuSubtarget").getMethod("words");
      assertThat(words.invoke(compiled.tables("Old"))).isEqualTo(List.of(MVT.i32));
      assertThat(words.invoke(compiled.tables("New"))).isEqualTo(List.of(EVT.getIntegerVT(24)));
      assertThat(compiled.type("AbstractCpuLowering").getDeclaredMethods())
          .extracting(Method::getName)
          .containsOnlyOnce("lowerFatan2", "combineFatan2");
    }
  }

  /** The defs differ in their own opcodes, and in when their types became legal. */
  @Test
  void agreeWithTheModelWhereTheyDeriveAnswers() throws Exception {
    String spec =
        """
        class Chip { node HI; opcode MAD; }
        def Late : Chip {
          addRegisterClass(i16, R);
          computeRegisterProperties();
          addRegisterClass([i32, f32, v4i32], R);
          setOperationAction([ADD, MAD], [i8, i16], Promote);
        }
        def TooLate : Chip { computeRegisterProperties(); addRegisterClass(i32, R); }
        def Wider : Chip {
          opcode CLAMP;
          addRegisterClass([i32, i64, f32, v4i32], R);
          setSoftPromoteHalfType(true);
          setPreferredVectorAction(v2i32, TypeSplitVector);
          setTypeAction(i8, TypePromoteInteger, i64);
          setOperationPromotedToType([CLAMP, ATOMIC_SWAP], f32, i64);
          setOperationPromotedToType([FTAN, ATOMIC_SWAP], f16, none);
          setOperationAction(ISD::all_opcodes(), v4i32, Custom);
          setTargetDAGCombine([HI, CLAMP, ADD]);
        }
        def OnlyNodes { node LO; addRegisterClass(i32, R); setTargetDAGCombine(LO); }
        """;
    assertCompilesAndAgrees(List.of(Fixtures.load(Source.of("derived.ltd", spec))));
  }

  @Test
  void giveTheCallingConventionOfEachDef() throws Exception {
    String spec =
        """
        class Core { type i24; addRegisterClass([i24, i32, f32, f64], R); }
        def Silent : Core;
        def Soft : Core {
          setArgumentRegisters([i24, i32], ["r0", "r1", "r2", "$\\"3"]);
          setArgumentRegisters(f32, []);
          setResultRegisters(i32, ["r3"]);
          setPassedAs(f64, i64);
          setPassedAs(f16, i24);
          setAlignedRegisterPairs(true);
          setMostArgumentParts(4);
          setStackAlignment(8);
          setNarrowestAtomicTy(i32);
        }
        """;
    Spec loaded = Fixtures.load(Source.of("calls.ltd", spec));
    try (Compiled compiled = new Compiled(List.of(loaded), folder)) {
      for (Target def : loaded.targets()) {
        compiled.assertAnswersAs(def);
      }
      EVT i24 = EVT.getIntegerVT(24);
      TargetLoweringBase soft = compiled.tables("Soft");
      assertThat(soft.getArgumentRegisters(MVT.i32)).containsExactly("r0", "r1", "r2", "$\"3");
      assertThat(soft.getArgumentRegisters(MVT.f32)).isEmpty();
      assertThat(soft.getResultRegisters(MVT.i32)).containsExactly("r3");
      assertThat(soft.getResultRegisters(i24)).containsExactly("r0", "r1");
      assertThat(soft.getPassedAs(MVT.f64)).contains(MVT.i64);
      assertThat(soft.getPassedAs(MVT.f16)).contains(i24);
      assertThat(soft.getPassedAs(MVT.f32)).isEmpty();
      assertThat(soft.alignsRegisterPairs()).isTrue();
      assertThat(soft.getMostArgumentParts()).isEqualTo(4);
      assertThat(soft.getStackAlignment()).isEqualTo(8);
      assertThat(soft.getNarrowestAtomicTy()).isEqualTo(MVT.i32);
      assertThat(compiled.tables("Silent").getResultRegisters(MVT.f32)).containsExactly("f0", "f1");
    }
  }

  /** Each thread starts with another table, and some tables are filled from others. */
  @Test
  void fillTheirRowsForManyThreadsAtOnce() throws Exception {
    Spec spec = Fixtures.load(Source.of("raced", RandomRules.spec(2)));
    Tables model = spec.targets().get(0).tables();
    List<Function<TargetLoweringBase, Object>> questions =
        List.of(
            tables -> tables.getTypeToPromoteTo(ISD.FTAN, MVT.f16),
            tables -> tables.getOperationAction(ISD.ADD, MVT.i32),
            tables -> tables.getTypeAction(MVT.i8),
            tables -> tables.isOperationLegal(ISD.MUL, MVT.i32),
            tables -> tables.isTruncStoreLegal(MVT.i32, MVT.i8),
            tables -> tables.getLoadExtAction(LoadExtType.SEXTLOAD, MVT.i32, MVT.i8));
    CyclicBarrier start = new CyclicBarrier(questions.size());
    ExecutorService threads = Executors.newFixedThreadPool(questions.size());
    try (Compiled compiled = new Compiled(List.of(spec), folder)) {
      List<Future<Object>> answers = new ArrayList<>();
      for (Function<TargetLoweringBase, Object> question : questions) {
        answers.add(
            threads.submit(
                () -> {
                  start.await();
                  return question.apply(compiled.tables("raced"));
                }));
      }
      for (int i = 0; i < answers.size(); i++) {
        assertThat(answers.get(i).get()).isEqualTo(questions.get(i).apply(model));
      }
    } finally {
      threads.shutdownNow();
    }
  }

  /** Each opcode has a row of its own, with a label for half of the types. */
  @Test
  void holdTheMostVariedRows() throws Exception {
    String spec =
        """
        defvar types = MVT::all_valuetypes();
        defvar opcodes = ISD::all_opcodes();
        setOperationAction(opcodes, !foreach(i, !range(100), types[2 * i]), LibCall);
        setOperationAction(opcodes, !foreach(i, !range(100), types[2 * i + 1]), Expand);
        foreach i = !range(!size(opcodes)) in
          setOperationAction(opcodes[i], [types[i % 190], types[190 + i / 190]], Legal);
        """;
    assertCompilesAndAgrees(List.of(Fixtures.load(Source.of("varied.ltd", spec))));
  }

  @Test
  void needNoRegisterClass() throws Exception {
    Spec spec = Fixtures.load(Source.of("bare.ltd", "setOperationAction(ADD, i8, Promote);"));
    try (Compiled compiled = new Compiled(List.of(spec), folder)) {
      compiled.assertAnswersAs(spec.targets().get(0));
      assertThatThrownBy(() -> compiled.tables("bare").getTypeAction(MVT.i8))
          .hasMessage("bare has no legal integer type");
    }
  }

  @Test
  void keepAwkwardNamesAndTextAsTheyAre() throws Exception {
    String name = "6502 é \"$L\" \\u000a *";
    String spec =
        """
        string default = "*/ \\\\u0022 \\" é\\n$L";
        bit isLittleEndian = false;
        int hashCode = 7;
        list<list<EVT>> INSTANCE = [[i8, EVT::v5i7], []];
        opcode SWITCH, GET_NAME, TO_STRING, type, _1;
        setOperationAction([SWITCH, GET_NAME], i8, Custom);
        setOperationAction([TO_STRING, _1], i16, Custom);
        setOperationAction(type, i32, Custom);
        addRegisterClass(i32, "\\"); //");
        """;
    Spec loaded = Fixtures.load(Source.of(name + ".ltd", spec));
    try (Compiled compiled = new Compiled(List.of(loaded), folder)) {
      compiled.assertAnswersAs(loaded.targets().get(0));
      TargetLoweringBase tables = compiled.tables(name);
      assertThat(tables.getClass().getSimpleName()).isEqualTo("Target6502ELU000aTables");
      assertThat(tables.getClass().getMethod("default_").invoke(tables))
          .isEqualTo("*/ \\u0022 \" é\n$L");
      assertThat(tables.getClass().getMethod("isLittleEndian_").invoke(tables)).isEqualTo(false);
      assertThat(tables.getClass().getMethod("INSTANCE").invoke(tables))
          .hasToString("[[i8, v5i7], []]");
    }
  }
}
