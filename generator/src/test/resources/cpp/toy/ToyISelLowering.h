#ifndef TOY_ISEL_LOWERING_H
#define TOY_ISEL_LOWERING_H

#include "llvm/CodeGen/TargetLowering.h"

namespace llvm {
class ToySubtarget {
public:
  enum Generation { First, Second, Third };
  Generation getGeneration() const;
  bool hasVectors() const;
};

class ToyTargetLowering : public TargetLowering {
  const ToySubtarget &Subtarget;
  void addVectorType(MVT VT);

public:
  ToyTargetLowering(const TargetMachine &TM, const ToySubtarget &STI);
  SDValue LowerOperation(SDValue Op, SelectionDAG &DAG) const override;

  // Bytes are never promoted.
  LegalizeTypeAction getPreferredVectorAction(MVT VT) const override {
    if (VT.getScalarType() == MVT::i8)
      return TypeWidenVector;
    return TargetLoweringBase::getPreferredVectorAction(VT);
  }
};
} // namespace llvm

#endif
