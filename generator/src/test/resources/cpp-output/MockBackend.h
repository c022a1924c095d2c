// What generated C++ needs of a backend, for `llvm-tables load`. See CompiledBackends.java.
#include "llvm/CodeGen/TargetLowering.h"
#include "llvm/CodeGen/TargetRegisterInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/Target/TargetMachine.h"
#include <iostream>

using namespace llvm;

/// Stands for every register class. It is a copy of the first that the real backend has.
alignas(TargetRegisterClass) static char AnyClassBytes[sizeof(TargetRegisterClass)];
static void *const AnyClassAddress = AnyClassBytes;
static const auto &AnyClass = *static_cast<const TargetRegisterClass *>(AnyClassAddress);

struct MockSubtarget {
  const TargetSubtargetInfo *Real;
  std::string Enabled; ///< Each feature that is on, between commas.

  bool has(const std::string &Name) const { return StringRef(Enabled).contains("," + Name + ","); }
  bool has(const std::string &Name, int Argument) const {
    return has(Name + "_" + std::to_string(Argument));
  }
  const TargetRegisterInfo *getRegisterInfo() const { return Real->getRegisterInfo(); }
  const Triple &getTargetTriple() const { return Real->getTargetTriple(); }
};

#define FEATURE(Name)                                                                              \
  template <class... T> bool Name(T... Arguments) const { return has(#Name, Arguments...); }

#if LLVM_VERSION_MAJOR >= 22
#define BASE(TM, STI) TargetLowering(TM, *STI.Real)
#else
#define BASE(TM, STI) TargetLowering(TM)
#endif

/// Prints the answers that a dump lacks: the narrowest atomic update and, for each of the first
/// address spaces, the least alignment up to 8 that each type may have, or 0.
static void printMore(const TargetLowering &T) {
  std::cout << "# more atomic " << T.getMinCmpXchgSizeInBits() << "\n";
  for (unsigned Space = 0; Space < 6; ++Space) {
    std::cout << "# more alignment " << Space;
    for (MVT VT : MVT::all_valuetypes()) {
      unsigned Least = 0;
      for (unsigned Bytes = 8; Bytes > 0; Bytes /= 2)
        if (T.allowsMisalignedMemoryAccesses(VT, Space, Align(Bytes)))
          Least = Bytes;
      std::cout << " " << Least;
    }
    std::cout << "\n";
  }
}

template <class Lowering, class Features>
static TargetLowering *create(const TargetMachine &TM, const TargetSubtargetInfo &Real,
                              const char *Enabled) {
  new (AnyClassAddress) TargetRegisterClass(*Real.getRegisterInfo()->getRegClass(0));
  auto *T = new Lowering(TM, *new Features{{&Real, Enabled}});
  printMore(*T);
  return T;
}
