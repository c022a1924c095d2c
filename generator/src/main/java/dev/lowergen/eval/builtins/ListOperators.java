package dev.lowergen.eval.builtins;

import static java.util.stream.Collectors.toSet;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.eval.arguments.Builtins;
import dev.lowergen.eval.arguments.CallArguments;
import dev.lowergen.eval.state.Abandoned;
import dev.lowergen.model.Kind;
import dev.lowergen.model.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The operators on lists and strings. */
final class ListOperators {
  private ListOperators() {}

  static void defineIn(Builtins<Value> all) {
    all.define("!listconcat(a, b, ...)", ListOperators::concatenate);
    all.define("!strconcat(a, b, ...)", ListOperators::join);
    all.define("#(a, b)", a -> a.value(0) instanceof Value.Items ? concatenate(a) : join(a));
    all.define("!listremove(list, unwanted)", ListOperators::remove);
    all.define("!contains(list, item)", a -> Value.of(within(a, 0).anyMatch(a.value(1)::equals)));
    all.define("!substr(text, start, length)", ListOperators::substring);
    all.define("!size(list)", a -> Value.of(a.indexable(0).size()));
    all.define("!empty(list)", a -> Value.of(a.indexable(0).isEmpty()));
    all.define("!head(list)", a -> nonEmpty(a).get(0));
    all.define("!tail(list)", a -> new Value.Items(nonEmpty(a).subList(1, a.list(0).size())));
    all.define("[](list, index)", a -> nonEmpty(a).get(a.number(1, 0, a.indexable(0).size() - 1)));
    all.define("!range(start?, end, step?)", ListOperators::range);
    all.define("...(first, last)", ListOperators::inclusiveRange);
    all.define("!foreach(name, list, value)", ListOperators::map);

    all.define(
        "!filter(name, list, test)",
        a ->
            new Value.Items(
                a.list(1).stream()
                    .filter(item -> a.truth(a.valueWith(2, Map.of(0, item)), 2))
                    .toList()));
    all.define("!foldl(start, list, total, name, value)", ListOperators::foldLeft);
  }

  private static Value map(CallArguments a) {
    List<Value> items = a.list(1);
    a.keepItems(items.size());
    return new Value.Items(items.stream().map(item -> a.valueWith(2, Map.of(0, item))).toList());
  }

  private static Value concatenate(CallArguments a) {
    List<List<Value>> lists = Abandoned.mapAll(a.indices(), a::list);
    a.evaluation().require(Limit.LENGTH, lists.stream().mapToLong(List::size).sum(), a.span());
    return new Value.Items(lists.stream().flatMap(List::stream).toList());
  }

  private static Value join(CallArguments a) {
    StringBuilder text = new StringBuilder();
    for (Value part : Abandoned.mapAll(a.indices(), a::value)) {
      a.evaluation().spend(part.size(), a.span());
      text.append(Kind.STRING.from(part).orElseGet(part::toString));
      a.evaluation().require(Limit.LENGTH, text.length(), a.span());
    }
    return a.keepText(text);
  }

  private static Value substring(CallArguments a) {
    String text = a.one(0, Kind.STRING);
    int start = a.number(1, 0, text.length());
    int length = Math.min(a.number(2, 0, Integer.MAX_VALUE), text.length() - start);
    return a.keepText(text.substring(start, start + length));
  }

  /** Rules take nested lists as flat ones, so looking for an item must go inside them too. */
  private static Stream<Value> within(CallArguments a, int index) {
    a.evaluation().spend(a.value(index).size(), a.span());
    List<Value> all = new ArrayList<>(a.indexable(index));
    for (int i = 0; i < all.size(); i++) {
      if (all.get(i) instanceof Value.Items inner) {
        all.addAll(inner.items());
      }
    }
    return all.stream();
  }

  private static Value remove(CallArguments a) {
    a.evaluateFirst(2);
    a.evaluation().spend(a.value(0).size(), a.span());
    return without(a, a.indexable(0), within(a, 1).collect(toSet()));
  }

  private static Value without(CallArguments a, List<Value> items, Set<Value> unwanted) {
    a.keepItems(1);
    List<Value> kept = new ArrayList<>();
    for (Value item : items) {
      if (!unwanted.contains(item)) {
        kept.add(item instanceof Value.Items inner ? without(a, inner.items(), unwanted) : item);
      }
    }
    return new Value.Items(kept);
  }

  private static List<Value> nonEmpty(CallArguments a) {
    List<Value> list = a.indexable(0);
    if (list.isEmpty()) {
      throw a.bad(0, "this list is empty");
    }
    return list;
  }

  private static Value foldLeft(CallArguments a) {
    Value total = a.value(0);
    for (Value item : a.list(1)) {
      total = a.valueWith(4, Map.of(2, total, 3, item));
    }
    return total;
  }

  private static Value range(CallArguments a) {
    long step = a.count() == 3 ? bounded(a, 2) : 1;
    if (step == 0) {
      throw a.bad(2, "the step is 0");
    }
    return a.count() == 1
        ? numbers(a, 0, bounded(a, 0), 1)
        : numbers(a, bounded(a, 0), bounded(a, 1), step);
  }

  /** Of numbers, or of types, opcodes and the like in LLVM's order. */
  private static Value inclusiveRange(CallArguments a) {
    a.evaluateFirst(2);
    List<?> all = a.evaluation().vocabulary().orderAround(a.value(0));
    if (all.isEmpty()) {
      long step = bounded(a, 0) <= bounded(a, 1) ? 1 : -1;
      return numbers(a, bounded(a, 0), bounded(a, 1) + step, step);
    }
    int from = a.placeIn(all, 0);
    int to = a.placeIn(all, 1);
    if (to < from) {
      throw a.bad(1, a.value(1) + " does not come after " + a.value(0) + " in LLVM's order");
    }
    a.evaluation().spend(to - from, a.span());
    a.keepItems(to - from + 1L);
    return Value.listOf(all.subList(from, to + 1));
  }

  private static long bounded(CallArguments a, int index) {
    return a.number(index, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  private static Value numbers(CallArguments a, long start, long end, long step) {
    long count = Math.max(0, -Math.floorDiv(start - end, step));
    a.keepItems(count);
    a.evaluation().spend(count, a.span());
    return Value.listOf(LongStream.range(0, count).map(i -> start + i * step).boxed().toList());
  }
}
