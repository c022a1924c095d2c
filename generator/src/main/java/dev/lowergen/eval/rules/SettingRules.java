package dev.lowergen.eval.rules;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.eval.arguments.Builtins;
import dev.lowergen.eval.arguments.CallArguments;
import dev.lowergen.eval.arguments.DomainArguments;
import dev.lowergen.model.Kind;
import dev.lowergen.model.setting.PerAddressSpace;
import dev.lowergen.model.setting.PerAddressSpace.AddressSpace;
import dev.lowergen.model.setting.PerAddressSpace.TypeInSpace;
import dev.lowergen.model.setting.Setting;
import dev.lowergen.model.setting.Setting.Compared;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.model.table.Effect;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.TypeConversion;
import dev.lowergen.syntax.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The rules that write settings. Most take a list of keys, if the setting has keys, and then a
 * value. Only a rule of another shape needs a method here.
 */
final class SettingRules {
  private static final Map<Setting<?, ?>, Function<CallArguments, List<Effect>>> OTHER_SHAPES =
      Map.of(
          Settings.TYPE_CONVERSION,
          SettingRules::typeAction,
          Settings.BOOLEAN_CONTENTS,
          SettingRules::scalarBooleans,
          Settings.COMBINE,
          SettingRules::combine,
          Settings.REGISTER_CLASS,
          SettingRules::registerClass,
          Settings.POINTER_TYPE,
          SettingRules::pointer,
          Settings.PASSED_AS,
          SettingRules::passedAs,
          Settings.MINIMUM_ALIGNMENT,
          SettingRules::alignment);

  private SettingRules() {}

  static void defineIn(Builtins<List<Effect>> all) {
    for (Setting<?, ?> setting : Settings.ALL) {
      all.define(setting.rule(), OTHER_SHAPES.getOrDefault(setting, a -> usual(a, setting)));
    }
    all.define("setBooleanVectorContents(content)", a -> List.of(booleans(a, Compared.VECTOR, 0)));
  }

  private static <K, V> List<Effect> usual(CallArguments a, Setting<K, V> setting) {
    List<K> keys =
        setting.hasKeys() ? keys(a, setting) : List.of(setting.impliedKey().orElseThrow());
    return assign(setting, keys, DomainArguments.one(a, a.count() - 1, setting.values()));
  }

  private static List<Effect> typeAction(CallArguments a) {
    return assign(
        Settings.TYPE_CONVERSION,
        keys(a, Settings.TYPE_CONVERSION),
        new TypeConversion(a.one(1, Kind.TYPE_ACTION), a.one(2, Kind.ANY_TYPE)));
  }

  private static List<Effect> scalarBooleans(CallArguments a) {
    return List.of(booleans(a, Compared.SCALAR, 0), booleans(a, Compared.FLOAT, a.count() - 1));
  }

  private static Effect booleans(CallArguments a, Compared compared, int index) {
    return new Effect.Assign<>(
        Settings.BOOLEAN_CONTENTS, List.of(compared), a.one(index, Kind.BOOLEAN_CONTENT));
  }

  private static List<Effect> combine(CallArguments a) {
    return assign(Settings.COMBINE, keys(a, Settings.COMBINE), true);
  }

  private static List<Effect> registerClass(CallArguments a) {
    List<EVT> types = keys(a, Settings.REGISTER_CLASS);
    String name = registerClassName(a.syntax(1));
    a.evaluation().require(Limit.JAVA_STRING, name.length(), a.syntax(1).span());
    return assign(Settings.REGISTER_CLASS, types, name);
  }

  /** {@code GPR}, {@code "GPR"} and {@code &Toy::GPRRegClass} all name GPR. */
  private static String registerClassName(Expr syntax) {
    if (syntax instanceof Expr.Operation operation && operation.operator().equals("&")) {
      return registerClassName(operation.children().get(0));
    } else if (syntax instanceof Expr.Name name) {
      return name.word().replaceFirst("(?<=.)RegClass$", "");
    }
    return syntax instanceof Expr.Text text ? text.value() : syntax.span().text();
  }

  private static List<Effect> passedAs(CallArguments a) {
    EVT integer = DomainArguments.one(a, 1, Settings.PASSED_AS.values());
    for (EVT scalar : keys(a, Settings.PASSED_AS)) {
      if (integer.bitsLT(scalar)) {
        throw a.bad(1, integer + " is too narrow for " + scalar);
      }
    }
    return usual(a, Settings.PASSED_AS);
  }

  private static List<Effect> pointer(CallArguments a) {
    return assign(
        Settings.POINTER_TYPE,
        addressSpaces(a, 1).stream().map(AddressSpace::new).toList(),
        DomainArguments.one(a, 0, Settings.POINTER_TYPE.values()));
  }

  private static List<Effect> alignment(CallArguments a) {
    int bytes = a.count() > 1 ? DomainArguments.one(a, 1, Settings.MINIMUM_ALIGNMENT.values()) : 1;
    List<EVT> types = a.many(0, Kind.TYPE);
    List<TypeInSpace> keys = new ArrayList<>();
    for (int space : addressSpaces(a, 2)) {
      types.forEach(type -> keys.add(new TypeInSpace(type, space)));
    }
    return assign(Settings.MINIMUM_ALIGNMENT, keys, bytes);
  }

  /** Left out, the argument means every address space that has no rule of its own. */
  private static List<Integer> addressSpaces(CallArguments a, int index) {
    if (a.count() <= index) {
      return List.of(PerAddressSpace.OTHERS);
    }
    List<Integer> spaces = new ArrayList<>();
    for (long space : a.many(index, Kind.INT)) {
      if (space < 0 || space > Integer.MAX_VALUE) {
        throw a.bad(index, space + " is not an address space");
      }
      spaces.add((int) space);
      a.evaluation().countAddressSpace(space, a.syntax(index).span());
    }
    return spaces;
  }

  private static <K> List<K> keys(CallArguments a, Setting<K, ?> setting) {
    return DomainArguments.many(a, 0, setting.keys());
  }

  private static <K, V> List<Effect> assign(Setting<K, V> setting, List<K> keys, V value) {
    return List.of(new Effect.Assign<>(setting, List.copyOf(keys), value));
  }
}
