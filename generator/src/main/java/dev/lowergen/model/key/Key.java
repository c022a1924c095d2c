package dev.lowergen.model.key;

import dev.lowergen.runtime.EVT;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;

/**
 * One key of a table, which is one parameter of its look-up method.
 *
 * @param name the parameter's name
 */
public record Key<T>(String name, Domain<T> domain) {
  public static final Key<EVT> TYPE = new Key<>("type", Domain.TYPE);

  /** The name of a rule's argument, which takes a list of these. */
  public String plural() {
    return (name.endsWith("y") ? name.substring(0, name.length() - 1) + "ie" : name) + "s";
  }

  /**
   * Every way to take one item from each list, with the last list changing fastest. There may be
   * very many, so each is made when it is asked for.
   */
  public static List<List<Object>> combinations(List<? extends List<?>> lists) {
    int size = lists.stream().mapToInt(List::size).reduce(1, Math::multiplyExact);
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
