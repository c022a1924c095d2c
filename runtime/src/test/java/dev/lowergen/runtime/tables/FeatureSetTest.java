package dev.lowergen.runtime.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FeatureSetTest {
  private enum Extension {
    hasM,
    hasF,
    hasD,
    hasVector,
    hasSSE4_1,
    hash,
    fast,
    hasFast,
    elsewhere
  }

  private static final FeatureSet<Extension> NONE =
      FeatureSet.noneOf(
              Extension.class, List.copyOf(EnumSet.range(Extension.hasM, Extension.hasFast)))
          .implying(Extension.hasVector, Extension.hasD)
          .implying(Extension.hasD, Extension.hasF);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                | ''
          +m                | +m
          ' +M , hasF,, '   | +m,+f
          +vector           | +f,+d,+vector
          +vector,-d        | +f
          +vector,+m,-f     | +m
          -f,+d             | +f,+d
          +sse4.1,+hash     | +sse4_1,+hash
          """)
  void appliesChangesFromLeftToRight(String changes, String on) {
    assertThat(NONE.with(changes)).hasToString(on);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          +m,+vectro | unknown feature 'vectro'; did you mean 'vector'?
          -q         | unknown feature 'q'; the features are m, f, d, vector, sse4_1, hash, fast, fast
          +          | unknown feature ''; the features are m, f, d, vector, sse4_1, hash, fast, fast
          +FAST      | 'FAST' could be any of [fast, hasFast]
          """)
  void refusesANameThatIsNotOneFeature(String changes, String message) {
    assertThatThrownBy(() -> NONE.with(changes))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessage(message);
  }

  @Test
  void addsWhatASetImpliesAndLeavesTheOriginalAlone() {
    assertThat(NONE.with(Set.of(Extension.hasD)).toSet())
        .containsExactly(Extension.hasF, Extension.hasD);
    assertThat(NONE.toSet()).isEmpty();
    assertThatThrownBy(() -> NONE.with(Set.of(Extension.elsewhere)))
        .hasMessage("this target has no feature elsewhere");
  }
}
