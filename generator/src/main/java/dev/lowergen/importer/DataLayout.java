package dev.lowergen.importer;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Prose;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.importer.spec.SpecText;
import dev.lowergen.model.setting.PerAddressSpace;
import dev.lowergen.model.setting.Setting;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.model.table.Effect;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What an LLVM data layout string says of lowering.
 *
 * @param pointer the type of addresses in every address space that is not in {@code otherPointers}
 */
public record DataLayout(boolean littleEndian, EVT pointer, Map<Integer, EVT> otherPointers) {
  /** The string alone, or the line of a .ll file that holds it. */
  private static final Pattern WRAPPED =
      Pattern.compile("\\s*(?:target\\s+datalayout\\s*=\\s*)?\"?([^\"]*?)\"?\\s*");

  private static final Pattern PART = Pattern.compile("[^-]+");
  private static final Pattern POINTER = Pattern.compile("p(\\d{0,8}):(\\d{1,8})(?::\\d+){0,3}");

  /** Alignments, native widths, mangling and the like. */
  private static final Pattern OTHER = Pattern.compile("m:[a-z]|(?:[SPGAivfans]|ni|F[in])[\\d:]+");

  /** Gives nothing if the string has a mistake. */
  public static Optional<DataLayout> parse(Source source, Diagnostics diagnostics) {
    int errorsBefore = diagnostics.errorsReported();
    Matcher wrapped = WRAPPED.matcher(source.text());
    Matcher parts = PART.matcher(source.text());
    if (wrapped.matches()) {
      parts.region(wrapped.start(1), wrapped.end(1));
    }
    // These are LLVM's defaults.
    boolean little = true;
    EVT usual = MVT.i64;
    SortedMap<Integer, EVT> others = new TreeMap<>();
    while (parts.find()) {
      String part = parts.group();
      Span span = new Span(source, parts.start(), parts.end());
      Matcher pointer = POINTER.matcher(part);
      if (part.equals("e") || part.equals("E")) {
        little = part.equals("e");
      } else if (pointer.matches()) {
        int space = Integer.parseInt("0" + pointer.group(1));
        int bits = Integer.parseInt(pointer.group(2));
        if (bits == 0 || bits > EVT.MAX_BITS) {
          diagnostics.report(
              Code.BAD_INPUT, span, "a pointer has from 1 to " + Prose.count(EVT.MAX_BITS, "bit"));
        } else if (space == 0) {
          usual = EVT.getIntegerVT(bits);
        } else {
          others.put(space, EVT.getIntegerVT(bits));
        }
        if (others.size() > Limit.ADDRESS_SPACES.value()) {
          diagnostics.report(Limit.ADDRESS_SPACES.exceededAt(span));
          break;
        }
      } else if (!OTHER.matcher(part).matches()) {
        diagnostics.report(
            Code.BAD_INPUT, span, "expected part of a data layout, such as E or p:32:32");
      }
    }
    others.values().removeIf(usual::equals);
    // A wider pointer is a descriptor, such as one of AMDGPU's buffers, and no address.
    int widest = Math.max(usual.getSizeInBits(), MVT.i128.getSizeInBits());
    others.values().removeIf(type -> type.getSizeInBits() > widest);
    return Optional.of(new DataLayout(little, usual, others))
        .filter(layout -> diagnostics.errorsReported() == errorsBefore);
  }

  List<Effect.Assign<?, ?>> entries() {
    List<Effect.Assign<?, ?>> entries = new ArrayList<>();
    entries.add(
        new Effect.Assign<>(Settings.LITTLE_ENDIAN, List.of(Setting.Only.VALUE), littleEndian));
    entries.add(
        new Effect.Assign<>(
            Settings.POINTER_TYPE,
            List.of(new PerAddressSpace.AddressSpace(PerAddressSpace.OTHERS)),
            pointer));
    SpecText.group(otherPointers.keySet(), otherPointers::get)
        .forEach(
            (type, spaces) ->
                entries.add(
                    new Effect.Assign<>(
                        Settings.POINTER_TYPE,
                        spaces.stream().map(PerAddressSpace.AddressSpace::new).toList(),
                        type)));
    return entries;
  }
}
