package dev.lowergen.dump;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lowergen.model.Effect;
import dev.lowergen.model.Setting;
import dev.lowergen.model.Tables;
import dev.lowergen.model.TablesBuilder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;

/** The {@code # hook} lines of a dump. */
public final class HookLines {
  private HookLines() {}

  /** The entries of all hooks that do not follow from a target's register classes. */
  public static List<Effect.Assign<?, ?>> unusual(Tables tables) {
    TablesBuilder known = new TablesBuilder(tables.getName(), List.of());
    known.apply(new Effect.RegisterClass(tables.legalTypes(), ""));
    List<Effect.Assign<?, ?>> entries = new ArrayList<>();
    for (Hook<?, ?> hook : Hook.ALL) {
      List<? extends Effect.Assign<?, ?>> own = hook.catchUp(known, tables);
      entries.addAll(own.stream().sorted(Comparator.comparingInt(HookLines::place)).toList());
    }
    return entries;
  }

  /** Lines whose values are actions or types come in LLVM's order. */
  private static int place(Effect.Assign<?, ?> entry) {
    return entry.value() instanceof Enum<?> constant && !entry.keys().contains(OptionalInt.empty())
        ? constant.ordinal()
        : -1;
  }

  static String write(Tables tables) {
    StringBuilder text = new StringBuilder();
    if (!tables.softPromoteHalfType()) {
      // The one line that a dump has even at its default.
      text.append(line(Hook.SOFT_PROMOTE_HALF, false, List.of()));
    }
    for (Effect.Assign<?, ?> entry : unusual(tables)) {
      Hook<?, ?> hook =
          Hook.ALL.stream()
              .filter(each -> each.setting() == entry.setting())
              .findAny()
              .orElseThrow();
      text.append(line(hook, entry.value(), entry.keys()));
    }
    return text.toString();
  }

  /** Takes a line if it is one of a known hook; any other is a comment. */
  static Optional<Effect> read(Words words) {
    return Hook.ALL.stream()
        .filter(hook -> words.skip("#", "hook", hook.name()))
        .findFirst()
        .map(hook -> hook.read(words));
  }

  private static String line(Hook<?, ?> hook, Object value, List<?> keys) {
    StringJoiner line = new StringJoiner(" ", "# hook ", "\n").add(hook.name()).add(word(value));
    keys.stream()
        .filter(key -> key != Setting.Only.VALUE && !key.equals(OptionalInt.empty()))
        .forEach(key -> line.add(word(key)));
    return line.toString();
  }

  private static String word(Object item) {
    if (item instanceof Boolean bit) {
      return bit ? "1" : "0";
    } else if (item instanceof OptionalInt space) {
      return Integer.toString(space.getAsInt());
    } else if (item instanceof Optional<?> symbol) {
      return symbol.map(name -> '"' + URLEncoder.encode((String) name, UTF_8) + '"').orElse("none");
    }
    return item.toString();
  }
}
