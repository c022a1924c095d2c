package dev.lowergen.eval.arguments;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.model.Kind;
import dev.lowergen.model.key.Domain;
import dev.lowergen.model.setting.Setting;
import dev.lowergen.runtime.EVT;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Takes arguments as the keys and values of a table, by the {@link Domain} of each. */
public final class DomainArguments {
  private DomainArguments() {}

  /** One value, which must be in the domain. */
  public static <T> T one(CallArguments a, int index, Domain<T> domain) {
    return require(a, index, domain, candidate(a, index, domain));
  }

  /** One value or a list, without repeats. Each must be in the domain. */
  public static <T> List<T> many(CallArguments a, int index, Domain<T> domain) {
    List<T> all = new ArrayList<>();
    for (Object value : a.many(index, kindOf(domain))) {
      all.add(require(a, index, domain, domain.javaType().cast(value)));
    }
    return List.copyOf(all);
  }

  /** One value of the domain's Java type. A read may ask about what no rule could set. */
  public static <T> T candidate(CallArguments a, int index, Domain<T> domain) {
    Class<T> type = domain.javaType();
    if (type == Boolean.class) {
      return type.cast(a.truth(index));
    } else if (type == Integer.class) {
      return type.cast(a.number(index, 1, EVT.MAX_BITS));
    } else if (type == Setting.Symbol.class) {
      Optional<String> name = a.optional(index, Kind.STRING);
      a.evaluation().require(Limit.JAVA_STRING, name.orElse("").length(), a.syntax(index).span());
      return type.cast(new Setting.Symbol(name));
    } else if (type == Setting.Registers.class) {
      List<String> names = a.many(index, Kind.STRING);
      a.evaluation()
          .require(
              Limit.REGISTER_NAMES,
              names.stream().mapToLong(name -> name.length() + 1).sum(),
              a.syntax(index).span());
      return type.cast(new Setting.Registers(names));
    }
    return type.cast(a.one(index, kindOf(domain)));
  }

  private static <T> T require(CallArguments a, int index, Domain<T> domain, T value) {
    Optional<String> objection = domain.objection(value);
    if (objection.isPresent()) {
      throw a.bad(index, objection.get());
    }
    return value;
  }

  private static Kind<?> kindOf(Domain<?> domain) {
    if (domain.javaType() == EVT.class) {
      return Kind.TYPE;
    }
    for (Kind<?> kind : Kind.ALL) {
      if (kind.javaType() == domain.javaType()) {
        return kind;
      }
    }
    throw new AssertionError("a spec has no way to write a " + domain.noun());
  }
}
