#include "ToyISelLowering.h"
#include <algorithm>

using namespace llvm;

static const MVT VectorTypes[] = {MVT::v16i8, MVT::v4i32};

/// What every vector register can do.
void ToyTargetLowering::addVectorType(MVT VT) {
  addRegisterClass(VT, &Toy::VRRegClass);
#define VECTOR_NODE(NAME) setOperationAction(ISD::NAME, VT, Legal);
#include "ToyNodes.def"
}

ToyTargetLowering::ToyTargetLowering(const TargetMachine &TM, const ToySubtarget &STI)
    : TargetLowering(TM), Subtarget(STI) {
  addRegisterClass(MVT::i32, &Toy::GPRRegClass);
  if (Subtarget.hasVectors())
    for (MVT VT : VectorTypes)
      addVectorType(VT);
  computeRegisterProperties(STI.getRegisterInfo());

  // This is of no interest to the tables.
  setMinFunctionAlignment(Align(4));
  MaxStoresPerMemset = 8;

  // The divider came late.
  LegalizeAction Divide = LibCall;
  if (Subtarget.getGeneration() >= ToySubtarget::Third)
    Divide = Legal;
  else if (Subtarget.hasSteps(32))
    Divide = Custom; // One bit at a time.
  setOperationAction({ISD::SDIV, ISD::UDIV}, MVT::i32, Divide);
}

SDValue ToyTargetLowering::LowerOperation(SDValue Op, SelectionDAG &DAG) const {
  try { return lower<decltype(Op)>(Op); } catch (...) { return {}; }
}
