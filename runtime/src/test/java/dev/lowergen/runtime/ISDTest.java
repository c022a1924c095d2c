package dev.lowergen.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The entries of {@link ISD} are well formed. */
class ISDTest {
  private static final Set<Property> KEYS =
      EnumSet.range(Property.KEYED_BY_FIRST_OPERAND, Property.NEVER_KEYED);
  private static final Set<Property> KEY_TYPES =
      EnumSet.range(Property.ON_CHAINS, Property.ON_FLOATS);

  @Test
  void noEntryContradictsItself() {
    for (ISD opcode : ISD.values()) {
      for (Set<Property> choice :
          List.of(KEYS, KEY_TYPES, EnumSet.of(Property.SIGNED, Property.UNSIGNED))) {
        assertThat(choice).as("%s", opcode).filteredOn(opcode::has).hasSizeLessThan(2);
      }
      if (opcode.signature() != Signature.UNCHECKED && !opcode.has(Property.STRICT)) {
        assertThat(KEY_TYPES).as("the signature of %s tells", opcode).noneMatch(opcode::has);
      }
    }
  }

  @Test
  void everyStrictFormHasABase() {
    assertThat(ISD.values())
        .filteredOn(opcode -> opcode.base() == opcode)
        .noneMatch(opcode -> opcode.has(Property.STRICT));
  }

  @Test
  void formsAndSignednessAgreeWithLlvmsNames() {
    for (ISD opcode : ISD.values()) {
      String name = opcode.name();
      assertThat(opcode.has(Property.STRICT)).as(name).isEqualTo(name.startsWith("STRICT_"));
      assertThat(opcode.signature() == Signature.STRICT_FLOAT)
          .as(name)
          .isEqualTo(name.startsWith("STRICT_"));
      assertThat(opcode.has(Property.PREDICATED)).as(name).isEqualTo(name.contains("VP_"));
      if (name.matches("[SU](ADD|SUB|MUL|DIV|REM|MIN|MAX|CMP|SHL|INT).*")) {
        assertThat(opcode.extension())
            .as(name)
            .isEqualTo(name.startsWith("S") ? ISD.SIGN_EXTEND : ISD.ZERO_EXTEND);
      }
    }
  }

  @Test
  void startingItLoadsNothingElse() throws IOException, ClassNotFoundException {
    List<String> loaded = new ArrayList<>();
    URL[] runtime = {ISD.class.getProtectionDomain().getCodeSource().getLocation()};
    try (URLClassLoader loader =
        new URLClassLoader(runtime, null) {
          @Override
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            loaded.add(name.substring(name.lastIndexOf('.') + 1));
            return super.findClass(name);
          }
        }) {
      Class.forName(ISD.class.getName(), true, loader);
    }
    assertThat(loaded).containsExactlyInAnyOrder("ISD", "Opcode");
  }
}
