package dev.lowergen.model.key;

import dev.lowergen.runtime.EVT;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;

/** One key of a table, which is one parameter of its look-up method. */
public final class Key<T> {
  public static final Key<EVT> TYPE = new Key<>("type", Domain.TYPE);

  private final String name;
  private final Domain<T> domain;

  public Key(String name, Domain<T> domain) {
    this.name = name;
    this.domain = domain;
  }

  /** The parameter's name. */
  public String name() {
    return name;
  }

  public Domain<T> domain() {
    return domain;
  }

  /** The name of a rule's argument, which takes a list of these. */
  public String plural() {
    return (name.endsWith("y") ? name.substring(0, name.length() - 1) + "ie" : name) + "s";
  }

  /**
   * Every way to take one item from each list, with the last list changing fastest. There may be
   * very many, so each is made when it is asked for.
   */
  public static List<List<Object>> combinations(List<? extends List<?>> lists) {
    int product = 1;
    for (List<?> list : lists) {
      product = Math.multiplyExact(product, list.size());
    }
    int size = product;
    return new AbstractList<>() {
      @Override
      public List<Object> get(int index) {
        Object[] items = new Object[lists.size()];
        int rest = Objects.checkIndex(index, size);
        for (int i = items.length - 1; i >= 0; i--) {
          items[i] = lists.get(i).get(rest % lists.get(i).size());
          rest /= lists.get(i).size();
        }
        return List.of(items);
      }

      @Override
      public int size() {
        return size;
      }
    };
  }
}
