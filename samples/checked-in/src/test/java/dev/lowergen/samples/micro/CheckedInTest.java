package dev.lowergen.samples.micro;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.MVT;
import org.junit.jupiter.api.Test;

class CheckedInTest {
  @Test
  void theTablesAnswerAsTheSpecSays() {
    MicroTables micro = MicroTables.INSTANCE;
    assertThat(micro.isCondCodeLegal(CondCode.SETLT, MVT.i32)).isTrue();
    assertThat(micro.isCondCodeLegal(CondCode.SETGT, MVT.i32)).isFalse();
    assertThat(micro.isTruncStoreLegal(MVT.i32, MVT.i8)).isTrue();
    assertThat(micro.isTruncStoreLegal(MVT.i32, MVT.i16)).isFalse();
  }

  @Test
  void theGeneratorIsNotOnTheClassPath() {
    assertThatThrownBy(() -> Class.forName("dev.lowergen.Lowergen"))
        .isInstanceOf(ClassNotFoundException.class);
  }
}
