package dev.lowergen.emit.java;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.emit.GeneratedFile;
import dev.lowergen.eval.release.BuiltInBases;
import dev.lowergen.model.action.ActionTables;
import dev.lowergen.model.action.OperationTable;
import dev.lowergen.model.key.LookUp;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.Release;
import dev.lowergen.runtime.Vocabulary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The runtime has what generated classes inherit. It must be what the generator assumes. */
class DefaultsTest {
  private static final Path GENERATED = Path.of("../runtime/src/main/generated");

  /** Between them, these take each path by which a type action, promotion or hook is derived. */
  private static final List<String> MACHINES =
      List.of(
          "addRegisterClass([i8, i16], R);",
          "addRegisterClass([i32, f32], R); setSoftPromoteHalfType(true);",
          """
          addRegisterClass([i32, i64, f32, f64, v4i32, v4f32, v16i8, nxv2i64], R);
          setOperationAction([ADD, FADD], MVT::all_valuetypes(), Promote);
          setOperationAction([ADD, FADD], [i64, f64, v4i32], Legal);
          setPreferredVectorAction([v2i8, v2i16], TypeWidenVector);
          setPreferredVectorAction([v4i8, nxv2i8], TypeSplitVector);
          setPreferredVectorAction([v4i16, nxv1i8], TypeScalarizeVector);""",
          "addRegisterClass(i64, R);");

  @Test
  void theRuntimeHasThePreludeAndTheOrdinals() throws IOException {
    for (GeneratedFile source :
        JavaEmitter.runtimeClasses(Release.builtIn().stream().map(BuiltInBases::of).toList())) {
      Path file = GENERATED.resolve(source.path());
      if (Boolean.getBoolean("lowergen.rewrite")) {
        Files.writeString(file, source.text());
      }
      assertThat(Files.readString(file))
          .as("%s, which this test regenerates with -Dlowergen.rewrite=true", file)
          .isEqualTo(source.text());
    }
  }

  @Test
  void theFingerprintFollowsNamesOrderAndDefaults() throws NoSuchAlgorithmException {
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    OrdinalsWriter.enums().stream()
        .flatMap(each -> Stream.of(each.getEnumConstants()))
        .forEach(constant -> digest.update((constant + " ").getBytes(UTF_8)));
    for (int release : Release.builtIn()) {
      Tables none = Fixtures.tables("llvm " + release + ";");
      addAnswers(digest, none, ActionTables.ALL.stream().map(table -> table.lookUp()).toList());
    }
    List<LookUp> derived = new ArrayList<>(List.of(OperationTable.DESTINATION));
    Settings.ALL.forEach(setting -> derived.addAll(setting.lookUps()));
    MACHINES.forEach(machine -> addAnswers(digest, Fixtures.tables(machine), derived));
    assertThat(Vocabulary.fingerprint())
        .as("the constant in Vocabulary; change it there, and regenerate samples/checked-in")
        .isEqualTo(HexFormat.of().formatHex(digest.digest()).substring(0, 12));
  }

  private static void addAnswers(MessageDigest digest, Tables tables, List<LookUp> lookUps) {
    for (LookUp lookUp : lookUps.stream().sorted(Comparator.comparing(LookUp::name)).toList()) {
      for (List<Object> question : lookUp.questions(tables)) {
        digest.update((lookUp.ask(tables, question) + " ").getBytes(UTF_8));
      }
    }
  }
}
