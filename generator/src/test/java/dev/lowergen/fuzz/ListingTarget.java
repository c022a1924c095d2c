package dev.lowergen.fuzz;

import java.util.List;

/** Code-search listings. */
final class ListingTarget extends ImportTarget {
  @Override
  public List<String> seeds() {
    return List.of(
        """
        Lines Matching refs:Expand
        7 // setOperationAction(ISD::OR, MVT::i8, Expand);
        10   setOperationAction(ISD::ADD, MVT::i8, Expand); // Slow.  in Toy()
        12     setOperationAction(ISD::SUB, VT, Expand);  in Toy()
        15         MVT::i8, Expand);  in Toy()
        """,
        """
        20: setOperationAction({ISD::SHL, ISD::SRL}, /* Both
        21:     shifts. */ MVT::getVectorVT(MVT::i8, 4), Expand);
        30: if (Slow) setLibcallName(RTLIB::SHL_I16, "a\\\\b");
        31: addRegisterClass(MVT::i32, &Toy::GPRRegClass); computeRegisterProperties();
        32: setLibcallName(RTLIB::SHL_I16, "shift");
        """);
  }
}
