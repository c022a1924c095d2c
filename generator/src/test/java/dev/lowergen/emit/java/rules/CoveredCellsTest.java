package dev.lowergen.emit.java.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.check.Checker;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.emit.family.Families;
import dev.lowergen.emit.family.Family;
import dev.lowergen.model.Spec;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A Custom cell keeps its stub unless rules are sure to lower all its nodes. */
class CoveredCellsTest {
  private static List<String> stubs(String rules) {
    String spec =
        "class Chip { addRegisterClass([i32, i64], GPR); addRegisterClass([f32, f64], FPR); }"
            + rules;
    return Families.of(List.of(Fixtures.load(Source.of("chip.ltd", spec))), "p", new Diagnostics())
        .get(0)
        .stubs()
        .stream()
        .map(Family.Stub::method)
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Operation | ABS, [i8, i32, i64]   | (abs $a), (freeze $a)>                    |
          Operation | ABS, [i32, i64]       | (abs i32:$a), (freeze $a)>                | lowerAbs
          Operation | ABS, i32              | (abs $a), (freeze $a)> if hasOneUse($a)   | lowerAbs
          Operation | ABS, i32              | (abs $a), (freeze $a)> if sure($a)        | lowerAbs
          Operation | ABS, i32              | (abs $a), (made $a)>                      |
          Operation | ABS, i32              | (abs (freeze $a)), $a>                    | lowerAbs
          Operation | MUL, i32              | (mul $a, $a), $a>                         | lowerMul
          Operation | MUL, i32              | (mul $a, imm:$b), $a>                     | lowerMul
          Operation | ROTL, i32             | (rotl $a, $n), $a>                        |
          Operation | SINT_TO_FP, i32       | (sint_to_fp $a), 0>                       |
          Operation | SINT_TO_FP, i32       | (f32 (sint_to_fp $a)), 0>                 | lowerSintToFp
          Operation | SETCC, i32            | (setlt $a, $b), 0>                        | lowerSetcc
          Operation | SIGN_EXTEND_INREG, i8 | (sext_inreg $a, i8), $a>                  |
          Operation | SIGN_EXTEND_INREG, i8 | (sext_inreg i32:$a, i8), $a>              | lowerSignExtendInreg
          LoadExt   | SEXTLOAD, i32, i8     | (sextload $p, i8), (zextload $p, i8)>     |
          LoadExt   | SEXTLOAD, i32, i8     | (sextload $p, i16), (zextload $p, i8)>    | lowerLoad
          TruncStore | i32, i16             | (store $v, $p, i16), (store $v, $p, i8)>  |
          IndexedLoad | POST_INC, i32       | (i32 (load $p)), (zextload $p, i8)>       | lowerLoad
          CondCode  | SETGT, i32            | (setgt $a, $b), (setlt $b, $a)>           | lowerSelectCc lowerBrCc
          """)
  void inOneDef(String table, String cell, String rule, @Nullable String left) {
    String def =
        "def A : Chip { predicate sure($a); helper made($a); set%sAction(%s, Custom); def : Lower<%s; }";
    assertThat(stubs(def.formatted(table, cell, rule)))
        .containsExactlyInAnyOrder(left == null ? new String[0] : left.split(" "));
  }

  @Test
  void aDefWithNoIntegersKeepsItsStubsAndCanBeChecked() {
    String text =
        """
        addRegisterClass(f32, FPR);
        setOperationAction(SELECT, f32, Custom);
        def : Lower<(select i1:$c, f32:$a, $b), $a>;
        instruction NEG(f32:$a) = (fneg $a), "neg";
        """;
    List<Spec> specs = List.of(Fixtures.load(Source.of("floats.ltd", text)));
    Diagnostics diagnostics = new Diagnostics();
    Checker.run(specs, diagnostics);
    assertThat(diagnostics.toString()).contains("[no-registers]");
    assertThat(Families.of(specs, "p", diagnostics).get(0).stubs())
        .extracting(Family.Stub::method)
        .containsExactly("lowerSelect");
  }

  @Test
  void aDefWithoutTheRuleNeedsTheStub() {
    assertThat(
            stubs(
                """
                def A : Chip { setOperationAction(ABS, i32, Custom); def : Lower<(abs $a), (freeze $a)>; }
                def B : Chip { setOperationAction(ABS, i32, Custom); }
                """))
        .containsExactly("lowerAbs");
  }

  @Test
  void aNodeNeedsNoneAndAHandlerLineAlwaysMakesOne() {
    assertThat(
            stubs(
                """
                def A : Chip {
                  node TWICE(i32:$a) = (add $a, $a);
                  setOperationAction(ABS, i32, Custom);
                  def : Lower<(abs $a), (TWICE $a)>;
                  handler Magnitude = ABS;
                }
                """))
        .containsExactly("lowerMagnitude");
  }
}
