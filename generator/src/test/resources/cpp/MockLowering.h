// Enough of a TargetLowering for g++ to run small constructors, over LLVM's real types and opcodes.
// Each rule is printed as a line of a spec.
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/CodeGen/ISDOpcodes.h"
#include "llvm/CodeGen/ValueTypes.h"
#include <cstdio>

using namespace llvm;

struct TargetMachine {};

struct ToySubtarget {
  bool yes() const { return true; }
};

struct TargetLowering {
  enum LegalizeAction : uint8_t { Legal, Promote, Expand, LibCall, Custom };

  TargetLowering(const TargetMachine &) {}

  void setOperationAction(unsigned Op, MVT VT, LegalizeAction Action) {
    printf("setOperationAction(!cast<Opcode>(%u), !cast<MVT>(%d), !cast<LegalizeAction>(%d));\n",
           Op, VT.SimpleTy, Action);
  }
};
