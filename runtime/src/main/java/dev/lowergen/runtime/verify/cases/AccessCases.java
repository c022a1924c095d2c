package dev.lowergen.runtime.verify.cases;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.MemSDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.legalize.Cell;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Lists the recipes for loads or stores: of every narrower type in memory, at each alignment that
 * matters, in each indexed mode that the target has, and beside other accesses.
 */
record AccessCases(CaseList list, TargetLoweringBase tables, EVT type, boolean loads) {
  /** Offsets at the limits of common immediate fields. */
  private static final List<Integer> OFFSETS =
      List.of(1, 4, -4, 8, 127, 128, -129, 255, 256, 2047, 2048, -2048, -2049, 4096, 32767, 32768);

  /** What an access reads or writes. */
  private record Form(LoadExtType extension, EVT memory) {
    int alignment() {
      return memory.getNaturalAlignment();
    }

    @Override
    public String toString() {
      return extension + " " + memory;
    }
  }

  void build() {
    AccessPlaces usual = AccessPlaces.usual(loads);
    AccessPlaces unusual = AccessPlaces.unusual(tables);
    List<Form> forms = forms();
    for (Form form : forms) {
      int natural = form.alignment();
      for (int alignment : new TreeSet<>(List.of(natural, Math.max(1, natural / 2), 1))) {
        list.add(form.toString(), draft -> alone(draft, form, usual.pick(draft, alignment)));
      }
      Stream.of(MemIndexedMode.values())
          .filter(mode -> has(mode, form))
          .forEach(mode -> list.add(form + ", " + mode, draft -> indexed(draft, form, mode)));
    }
    List<Integer> alignments = List.of(1, 2, 4, 8, 16, 32);
    CaseList rare = list.rare();
    rare.add("", draft -> anyForm(draft, forms, unusual, alignments));
    rare.add("", draft -> anyForm(draft, forms, usual, alignments));
    rare.add("at an offset", draft -> atOffset(draft, forms));
    rare.add("after a store", draft -> afterStore(draft, forms));
    if (!loads) {
      rare.add("of what was loaded", draft -> ofLoaded(draft, forms, false));
      rare.add("of what was overwritten", draft -> ofLoaded(draft, forms, true));
    }
  }

  private List<Form> forms() {
    Stream<Form> narrower =
        (type.isInteger()
                ? Stream.concat(list.integers(), Stream.of(EVT.getIntegerVT(24)))
                : CaseList.FLOATS.stream().filter(any -> type.isFloatingPoint()))
            .map(type::changeElementType)
            .distinct()
            .filter(memory -> memory.bitsLT(type))
            .flatMap(memory -> extensions().map(extension -> new Form(extension, memory)));
    return Stream.concat(Stream.of(new Form(LoadExtType.NON_EXTLOAD, type)), narrower).toList();
  }

  private Stream<LoadExtType> extensions() {
    return !loads
        ? Stream.of(LoadExtType.NON_EXTLOAD)
        : type.isInteger()
            ? Stream.of(LoadExtType.EXTLOAD, LoadExtType.SEXTLOAD, LoadExtType.ZEXTLOAD)
            : Stream.of(LoadExtType.EXTLOAD);
  }

  private SDValue alone(CaseDraft draft, Form form, MemOperand place) {
    return access(draft, form, place, draft.object(pointer(place), form.memory, place));
  }

  /** Most machines have no indexed accesses, and no graph for them has one. */
  private boolean has(MemIndexedMode mode, Form form) {
    if (mode == MemIndexedMode.UNINDEXED) {
      return false;
    }
    LegalizeAction action =
        Cell.Indexed.of(loads ? ISD.LOAD : ISD.STORE, mode, form.memory, tables).action();
    return action == LegalizeAction.LEGAL || action == LegalizeAction.CUSTOM;
  }

  private SDValue indexed(CaseDraft draft, Form form, MemIndexedMode mode) {
    MemOperand place = AccessPlaces.inSpaceZero(loads).pick(draft, form.alignment());
    MemSDNode plain = (MemSDNode) alone(draft, form, place).node();
    SDValue offset = draft.dag.getConstant(form.memory.getStoreSize(), pointer(place));
    ISD back = mode.step() == ISD.ADD ? ISD.SUB : ISD.ADD;
    SDValue base =
        mode.stepsFirst()
            ? draft.dag.getNode(back, pointer(place), plain.getBasePtr(), offset)
            : plain.getBasePtr();
    return draft.dag.getIndexed(plain, base, offset, mode).getValue(0);
  }

  private SDValue anyForm(
      CaseDraft draft, List<Form> forms, AccessPlaces places, List<Integer> alignments) {
    Form form = draft.pick("as", forms);
    return alone(draft, form, places.pick(draft, draft.pick(alignments)));
  }

  private SDValue atOffset(CaseDraft draft, List<Form> forms) {
    int offset = draft.pick("of", OFFSETS);
    Form form = draft.pick("as", forms);
    MemOperand place = AccessPlaces.inSpaceZero(loads).pick(draft, form.alignment());
    return access(draft, form, place, draft.object(pointer(place), form.memory, place, offset));
  }

  /** The store has any size, and goes to the same address or to another object. */
  private SDValue afterStore(CaseDraft draft, List<Form> forms) {
    Form form = draft.pick("as", alike(forms));
    MemOperand place = AccessPlaces.inSpaceZero(false).pick(draft, type.getNaturalAlignment());
    SDValue address = draft.object(pointer(place), type, place);
    SDValue earlier =
        draft.pick(List.of(true, false)) ? address : draft.object(pointer(place), type, place);
    store(draft, draft.any(type), earlier, draft.pick(alike(forms)).memory, place);
    return access(draft, form, place, address);
  }

  /** Puts a value back where it came from, which another store may have changed in between. */
  private SDValue ofLoaded(CaseDraft draft, List<Form> forms, boolean isOverwritten) {
    Form form = draft.pick("as", alike(forms));
    MemOperand place = AccessPlaces.inSpaceZero(false).pick(draft, type.getNaturalAlignment());
    SDValue address = draft.object(pointer(place), type, place);
    SDValue old = draft.effect(draft.dag.getLoad(type, draft.chain(), address, place).getValue(0));
    if (isOverwritten) {
      store(draft, draft.any(type), address, type, place);
    }
    return store(draft, old, address, form.memory, place);
  }

  /**
   * The forms that may be mixed on one address. Floats may not be narrowed, since rounding a NaN
   * leaves its payload open and a second access would see that.
   */
  private List<Form> alike(List<Form> forms) {
    return type.isInteger() ? forms : forms.subList(0, 1);
  }

  private SDValue access(CaseDraft draft, Form form, MemOperand place, SDValue address) {
    return loads
        ? draft
            .dag
            .getExtLoad(form.extension, type, draft.chain(), address, form.memory, place)
            .getValue(0)
        : store(draft, draft.any(type), address, form.memory, place);
  }

  private static SDValue store(
      CaseDraft draft, SDValue value, SDValue address, EVT memory, MemOperand place) {
    return draft.effect(draft.dag.getTruncStore(draft.chain(), value, address, memory, place));
  }

  private EVT pointer(MemOperand place) {
    return tables.getPointerTy(place.addressSpace());
  }
}
