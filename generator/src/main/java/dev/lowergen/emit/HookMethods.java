package dev.lowergen.emit;

import static dev.lowergen.emit.Members.parameter;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.lowergen.model.setting.PerAddressSpace;
import dev.lowergen.model.setting.Setting;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.RTLIB;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** Writes the boolean contents, and overrides each hook that the spec is not silent on. */
record HookMethods(Family family, Tables tables, Members members) {
  /** With an Optional made in more cases than these, a method is too large for HotSpot. */
  private static final int MOST_WRAPPED_NAMES = 500;

  private static final TypeName TYPE = TypeName.get(MVT.class);
  private static final ParameterSpec SPACE = parameter(int.class, "addressSpace");
  private static final ParameterSpec CALL = parameter(RTLIB.class, "call");

  void write() {
    booleans();
    if (!tables.isLittleEndian()) {
      members.override(
          TypeName.BOOLEAN, "isLittleEndian", List.of(), CodeBlock.of("return false;\n"));
    }
    addressSpaces();
    pointers();
    oneType(Settings.SHIFT_AMOUNT_TYPE, "getScalarShiftAmountTy");
    comparisons();
    alignments();
    libraryNames();
    libraryTypes();
  }

  private void oneType(Setting<Setting.Only, MVT> setting, String method) {
    for (MVT type : tables.entries(setting).values()) {
      members.override(
          TYPE, method, List.of(), CodeBlock.of("return $L;\n", Literals.constant(type)));
    }
  }

  private void libraryTypes() {
    oneType(Settings.INT_TYPE, "getIntTy");
    oneType(Settings.CMP_LIBCALL_RETURN_TYPE, "getCmpLibcallReturnType");
    if (tables.getLongDoubleTy().isPresent()) {
      members.override(
          ParameterizedTypeName.get(Optional.class, MVT.class),
          "getLongDoubleTy",
          List.of(),
          CodeBlock.of(
              "return $L;\n", Literals.optional(tables.getLongDoubleTy(), Literals::constant)));
    }
    Map<RTLIB, CondCode> tests = new TreeMap<>(tables.entries(Settings.CMP_LIBCALL_CC));
    if (!tests.isEmpty()) {
      members.override(
          ParameterizedTypeName.get(Optional.class, CondCode.class),
          "getCmpLibcallCC",
          List.of(CALL),
          Switches.over(
              "call",
              tests,
              code -> CodeBlock.of("$T.of($T.$L)", Optional.class, CondCode.class, code),
              inherited("getCmpLibcallCC", CALL)));
    }
    Map<MVT, Boolean> always = new TreeMap<>(tables.entries(Settings.LIBCALL_SIGN_EXTENSION));
    if (!always.isEmpty()) {
      String method = "shouldSignExtendTypeInLibCall";
      ParameterSpec type = parameter(MVT.class, "type");
      ParameterSpec signed = parameter(boolean.class, "isSigned");
      members.override(
          TypeName.BOOLEAN,
          method,
          List.of(type, signed),
          Switches.over(
              "type",
              always,
              yes -> CodeBlock.of(yes ? "true" : "isSigned"),
              inherited(method, type, signed)));
    }
  }

  private void booleans() {
    CodeBlock scalar = Literals.constant(tables.getBooleanContents(false, false));
    CodeBlock floats = Literals.constant(tables.getBooleanContents(false, true));
    CodeBlock vector = Literals.constant(tables.getBooleanContents(true, false));
    CodeBlock single =
        scalar.equals(floats) ? scalar : CodeBlock.of("isFloat$W? $L$W: $L", floats, scalar);
    CodeBlock any =
        single.equals(vector) ? single : CodeBlock.of("isVector$W? $L$W: $L", vector, single);
    members.override(
        TypeName.get(BooleanContent.class),
        "getBooleanContents",
        List.of(parameter(boolean.class, "isVector"), parameter(boolean.class, "isFloat")),
        CodeBlock.of("return $L;\n", any));
  }

  private void addressSpaces() {
    List<CodeBlock> spaces =
        tables.getAddressSpaces().stream().map(space -> CodeBlock.of("$L", space)).toList();
    if (!spaces.isEmpty()) {
      members.override(
          ParameterizedTypeName.get(List.class, Integer.class),
          "getAddressSpaces",
          List.of(),
          CodeBlock.of("return $T.of($L);\n", List.class, CodeBlock.join(spaces, ",$W")));
    }
  }

  private void pointers() {
    Map<PerAddressSpace.AddressSpace, MVT> set = tables.entries(Settings.POINTER_TYPE);
    Map<Integer, MVT> bySpace = new TreeMap<>();
    set.forEach((key, type) -> bySpace.put(key.space(), type));
    MVT elsewhere = bySpace.remove(PerAddressSpace.OTHERS);
    if (!set.isEmpty()) {
      CodeBlock otherwise =
          elsewhere != null ? Literals.constant(elsewhere) : inherited("getPointerTy", SPACE);
      members.override(
          TYPE,
          "getPointerTy",
          List.of(SPACE),
          Switches.over("addressSpace", bySpace, Literals::constant, otherwise));
    }
  }

  private void comparisons() {
    Map<MVT, MVT> set = tables.entries(Settings.SETCC_RESULT_TYPE);
    if (!set.isEmpty()) {
      String method = "getSetCCResultScalarType";
      ParameterSpec compared = parameter(MVT.class, "compared");
      List<Optional<MVT>> row =
          MVT.all().stream().map(type -> Optional.ofNullable(set.get(type))).toList();
      CodeBlock body =
          Switches.overTypes(
              "compared",
              row,
              type -> type.map(Literals::constant).orElse(inherited(method, compared)));
      members.override(TypeName.get(EVT.class), method, List.of(compared), body);
    }
  }

  private void alignments() {
    Map<PerAddressSpace.TypeInSpace, Integer> set = tables.entries(Settings.MINIMUM_ALIGNMENT);
    if (set.isEmpty()) {
      return;
    }
    ParameterSpec memory = parameter(MVT.class, "memory");
    SharedRows<Optional<Integer>> rows =
        new SharedRows<>(
            members,
            TypeName.INT,
            List.of(memory),
            bytes ->
                bytes
                    .map(b -> CodeBlock.of("$L", b))
                    .orElse(CodeBlock.of("memory.getNaturalAlignment()")));
    Function<Integer, List<Optional<Integer>>> row =
        space ->
            MVT.all().stream()
                .map(
                    type ->
                        Optional.ofNullable(
                            set.getOrDefault(
                                new PerAddressSpace.TypeInSpace(type, space),
                                set.get(
                                    new PerAddressSpace.TypeInSpace(
                                        type, PerAddressSpace.OTHERS)))))
                .toList();
    CodeBlock elsewhere = rows.lookUp(rows.name(row.apply(PerAddressSpace.OTHERS), "alignment"));
    Map<Integer, List<Optional<Integer>>> bySpace = new TreeMap<>();
    Settings.MINIMUM_ALIGNMENT
        .addressSpacesIn(tables)
        .forEach(
            space -> bySpace.put(space, rows.name(row.apply(space), "alignmentInSpace" + space)));
    members.override(
        TypeName.INT,
        "getMinimumAlignment",
        List.of(memory, SPACE),
        Switches.over("addressSpace", bySpace, rows::lookUp, elsewhere));
  }

  private void libraryNames() {
    if (tables.entries(Settings.LIBCALL_NAME).isEmpty()) {
      return;
    }
    List<RTLIB> calls = List.of(RTLIB.values());
    Map<RTLIB, Optional<String>> renamed =
        Switches.exceptions(calls, tables::getLibcallName, tables::defaultLibcallName);
    Map<RTLIB, Optional<String>> named =
        Switches.exceptions(calls, tables::getLibcallName, call -> Optional.empty());
    Function<Optional<String>, CodeBlock> code = name -> Literals.optional(name, Literals::string);
    members.override(
        ParameterizedTypeName.get(Optional.class, String.class),
        "getLibcallName",
        List.of(CALL),
        Math.min(renamed.size(), named.size()) > MOST_WRAPPED_NAMES
            ? wrappedOnce(named)
            : renamed.size() <= named.size()
                ? Switches.over("call", renamed, code, inherited("getLibcallName", CALL))
                : Switches.over("call", named, code, code.apply(Optional.empty())));
  }

  private static CodeBlock wrappedOnce(Map<RTLIB, Optional<String>> named) {
    CodeBlock.Builder body =
        CodeBlock.builder().add("return $T.ofNullable(switch (call) {\n", Optional.class).indent();
    named.forEach(
        (call, name) -> body.add("case $L -> $L;\n", call, Literals.string(name.orElseThrow())));
    return body.add("default -> null;\n").unindent().add("});\n").build();
  }

  private CodeBlock inherited(String method, ParameterSpec... parameters) {
    return CodeBlock.of(
        "$T.super.$L", family.subtargetInterface(), Members.call(method, List.of(parameters)));
  }
}
