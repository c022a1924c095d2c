package dev.lowergen.eval.classes;

import static java.util.stream.Collectors.toSet;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.syntax.Identifier;
import dev.lowergen.syntax.Statement;
import dev.lowergen.syntax.Statement.RecordDef;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Says what to evaluate with its features left open. Defs that differ only in their features come
 * to the same program, which for most is that of their class.
 */
public final class OpenDefs {
  /**
   * One program.
   *
   * @param def gives it; for a class, a def of the same name that sets nothing
   * @param defs the names of the spec's defs that are combinations of it
   */
  public record Group(RecordDef def, boolean isClass, List<String> defs) {
    /** A class or def by itself. */
    public static Group of(RecordDef record) {
      return new Group(record.isClass() ? defOf(record) : record, record.isClass(), List.of());
    }
  }

  private final SpecLayout layout;

  private OpenDefs(SpecLayout layout) {
    this.layout = layout;
  }

  public static List<Group> of(SpecLayout layout) {
    return new OpenDefs(layout).groups();
  }

  private List<Group> groups() {
    Map<List<String>, Group> groups = new LinkedHashMap<>();
    for (RecordDef record : roots(layout)) {
      Set<String> features = featuresOf(record, layout);
      if (features.isEmpty()) {
        continue;
      }
      RecordDef family = layout.familyOf(record);
      List<String> plain = List.of(family.isClass() + family.name().text());
      if (family.isClass()
          && family.parameters().stream().allMatch(each -> each.defaultValue().isPresent())
          && !featuresOf(family, layout).isEmpty()) {
        groups.putIfAbsent(plain, new Group(defOf(family), true, new ArrayList<>()));
      }
      if (!record.isClass()) {
        List<String> key = new ArrayList<>(plain);
        key.addAll(differences(record, family, features));
        groups
            .computeIfAbsent(
                key, first -> new Group(record, isSame(record, family), new ArrayList<>()))
            .defs()
            .add(record.name().text());
      }
    }
    return List.copyOf(groups.values());
  }

  /** The defs, and the classes that nothing derives from. */
  public static List<RecordDef> roots(SpecLayout layout) {
    Set<String> parents =
        Stream.concat(layout.defs().stream(), layout.classes().values().stream())
            .flatMap(record -> record.parents().stream())
            .map(parent -> parent.name().text())
            .collect(toSet());
    return Stream.concat(
            layout.defs().stream(),
            layout.classes().values().stream().filter(one -> !parents.contains(one.name().text())))
        .toList();
  }

  /** The names of the features of a class or def, inherited ones included. */
  public static Set<String> featuresOf(RecordDef record, SpecLayout layout) {
    return layout.upFrom(record).stream()
        .flatMap(member -> member.body().stream())
        .filter(Statement.Feature.class::isInstance)
        .map(line -> ((Statement.Feature) line).name().text())
        .collect(toSet());
  }

  /** The text of all that stands between a def and its family, but for the values of features. */
  private List<String> differences(RecordDef def, RecordDef family, Set<String> features) {
    List<String> texts = new ArrayList<>();
    for (RecordDef at = def; !isSame(at, family); at = layout.parentsOf(at).get(0)) {
      if (at.parents().size() > 1 || !SpecLayout.isPreset(at)) {
        return List.of("", def.name().text());
      }
      // The arguments of a class in between count only if it uses them for more than features.
      List<Span> own = new ArrayList<>();
      at.body().stream()
          .filter(let -> !features.contains(((Statement.Let) let).field().text()))
          .forEach(let -> own.add(let.span()));
      if (isSame(layout.parentsOf(at).get(0), family)) {
        at.parents().get(0).arguments().forEach(argument -> own.add(argument.span()));
      }
      if (!own.isEmpty() && !at.parameters().isEmpty()) {
        return List.of("", def.name().text());
      }
      own.forEach(span -> texts.add(span.text()));
    }
    return texts;
  }

  /** A name has its place, so this need not compare the bodies. */
  private static boolean isSame(RecordDef a, RecordDef b) {
    return a.name().equals(b.name());
  }

  private static RecordDef defOf(RecordDef family) {
    Identifier name = family.name();
    Statement.Instance parent = new Statement.Instance(name.span(), name, List.of());
    return new RecordDef(family.span(), false, false, name, List.of(), List.of(parent), List.of());
  }
}
