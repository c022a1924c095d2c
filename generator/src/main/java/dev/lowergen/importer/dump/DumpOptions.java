package dev.lowergen.importer.dump;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.dump.DumpHeader;
import dev.lowergen.eval.release.BuiltInBases;
import dev.lowergen.importer.spec.ChosenRelease;
import dev.lowergen.importer.spec.MachineRules;
import dev.lowergen.model.table.Effect;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** Holds {@code --llvm} and {@code --data-layout} against what a dump says itself. */
record DumpOptions(Source dump, Diagnostics diagnostics) {
  /** The release to import for, or nothing with an error. */
  Optional<ChosenRelease> release(Optional<ChosenRelease> given) {
    DumpHeader header = new DumpHeader(dump);
    OptionalInt number = header.number();
    String objection;
    if (given.isPresent()) {
      OptionalInt chosen = given.get().base().number();
      if (number.isEmpty() || chosen.isEmpty() || number.equals(chosen)) {
        return given;
      }
      objection =
          "is of LLVM %d, and --llvm names LLVM %d".formatted(number.getAsInt(), chosen.getAsInt());
    } else if (header.builtIn().isPresent()) {
      return Optional.of(ChosenRelease.builtIn(header.builtIn().getAsInt()));
    } else {
      objection =
          (number.isPresent()
                  ? BuiltInBases.notBuiltIn(number.getAsInt())
                  : "its release is not built in; take its base file")
              + ", and pass that with --llvm";
    }
    refuse(objection);
    return Optional.empty();
  }

  /** Reports an error if not. A dump lists all its target's types, so a layout cannot add one. */
  boolean agreesWith(List<Effect.Assign<?, ?>> layout, Tables tables) {
    List<EVT> lacking =
        MachineRules.typesIn(layout).stream()
            .filter(type -> !tables.getRelease().hasCells(type))
            .toList();
    lacking.forEach(type -> refuse("has no " + type + ", which the data layout's pointers need"));
    if (lacking.isEmpty() && layout.stream().anyMatch(entry -> contradicts(tables, entry))) {
      refuse("has another byte order or other pointers than the data layout");
      return false;
    }
    return lacking.isEmpty();
  }

  private static <K, V> boolean contradicts(Tables tables, Effect.Assign<K, V> entry) {
    Map<K, V> stated = tables.entries(entry.setting());
    return entry.keys().stream()
        .anyMatch(key -> !entry.value().equals(stated.getOrDefault(key, entry.value())));
  }

  private void refuse(String why) {
    diagnostics.report(Code.BAD_INPUT, Span.ofFile(dump.name()), why);
  }
}
