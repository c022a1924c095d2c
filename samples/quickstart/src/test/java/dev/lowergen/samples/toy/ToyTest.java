package dev.lowergen.samples.toy;

import static dev.lowergen.runtime.LegalizeAction.LEGAL;
import static dev.lowergen.runtime.LegalizeAction.LIB_CALL;
import static dev.lowergen.runtime.LegalizeAction.PROMOTE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.verify.Report;
import dev.lowergen.runtime.verify.Verifier;
import java.util.List;
import org.junit.jupiter.api.Test;

class ToyTest {
  @Test
  void onlyToy2Divides() {
    assertThat(Toy1Tables.INSTANCE.getOperationAction(ISD.SDIV, MVT.i32)).isEqualTo(LIB_CALL);
    assertThat(Toy2Tables.INSTANCE.getOperationAction(ISD.SDIV, MVT.i32)).isEqualTo(LEGAL);
  }

  @Test
  void floatsAreStoredAsWords() {
    assertThat(Toy1Tables.INSTANCE.getOperationAction(ISD.STORE, MVT.f32)).isEqualTo(PROMOTE);
    assertThat(Toy1Tables.INSTANCE.getTypeToPromoteTo(ISD.STORE, MVT.f32)).contains(MVT.i32);
  }

  @Test
  void theHandlerRotates() {
    Report report =
        Verifier.of(new ToyLowering(Toy1Tables.INSTANCE))
            .onOpcodes(List.of(ISD.ROTL, ISD.ROTR))
            .run();
    assertThat(report.failures()).isEmpty();
    assertThat(report.passed()).isPositive();
  }
}
