package dev.lowergen.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes a small backend, whose constructor's statements start on line 4 of {@code Toy.cpp}. */
final class ToyBackend {
  private ToyBackend() {}

  static Path write(Path folder, String statements) throws IOException {
    return write(folder, statements, "", "");
  }

  /** The members go in the class, and the rest after the constructor. */
  static Path write(Path folder, String statements, String members, String rest)
      throws IOException {
    Files.writeString(
        folder.resolve("Toy.h"),
        """
        struct ToyTargetLowering : TargetLowering {
          ToyTargetLowering(const TargetMachine &TM, const ToySubtarget &STI);
        %s};
        """
            .formatted(members));
    return Files.writeString(
        folder.resolve("Toy.cpp"),
        """
        #include "Toy.h"
        ToyTargetLowering::ToyTargetLowering(const TargetMachine &TM, const ToySubtarget &STI) {
          addRegisterClass(MVT::i32, &Toy::GPRRegClass);
        %s}
        %s"""
            .formatted(statements, rest));
  }
}
