package dev.tenon.processor.proof.oracle;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Makes the steps that move fields about. */
record ShapeSteps(Place place) {
  List<Supplier<Step>> makers() {
    return List.of(
        this::rename,
        this::remove,
        this::keep,
        this::leaves,
        this::nest,
        this::nestInto,
        this::renest,
        this::unnest,
        this::unnest,
        this::unnest);
  }

  private Dice dice() {
    return place.dice();
  }

  private Step rename() {
    Site site = Site.any(place);
    return renaming(site, dice().some(site.record().names(), 2), old -> dice().name());
  }

  private static Step renaming(Site site, List<String> fields, UnaryOperator<String> naming) {
    Map<String, String> names = new LinkedHashMap<>();
    Type changed = site.record();
    for (String old : fields) {
      names.put(old, naming.apply(old));
      changed = changed.spliced(old, Type.EMPTY.with(names.get(old), changed.get(old)));
    }
    String text =
        "rename "
            + Term.commas(
                fields.stream().map(old -> site.prefix() + old + " -> " + names.get(old)).toList());
    return site.step(text, changed, (record, scope) -> renamed(record, names));
  }

  private static Struct renamed(Struct record, Map<String, String> names) {
    return names.entrySet().stream()
        .map(name -> Struct.EMPTY.with(name.getValue(), record.get(name.getKey())))
        .reduce(record, Struct::with);
  }

  private Step remove() {
    Site site = Site.any(place);
    Selection fields = Selection.of(dice(), site, type -> true);
    return site.step(
        "remove " + fields, site.record().without(fields.names()), (record, scope) -> record);
  }

  private Step keep() {
    Selection fields = Selection.of(dice(), "", place.row(), type -> true);
    return Step.mapping("keep " + fields, place.row().only(fields.names()), (row, outer) -> row)
        .behind(place.readingAll());
  }

  /** Keeps or removes leaves at any depth. */
  private Step leaves() {
    DeadEnd.unless(place.row().paths(type -> type.isListOf(Kind.RECORD)).isEmpty());
    List<List<String>> leaves =
        dice().some(place.row().paths(type -> type.kind() != Kind.RECORD), 3);
    String listed = Term.commas(leaves.stream().map(path -> String.join(".", path)).toList());
    Type after = place.row();
    for (List<String> leaf : leaves) {
      after = after.withoutPath(leaf);
    }
    String keyword = dice().oneIn(2) ? "remove " : place.readingAll() + "keep ** except ";
    return Step.mapping(keyword + listed, after, (row, outer) -> row);
  }

  private Step nest() {
    Site site = Site.any(place);
    Selection fields = Selection.of(dice(), site, type -> true);
    String name = dice().name();
    return nesting(site, "nest " + fields + " under " + site.prefix() + name, fields.names(), name);
  }

  private static Step nesting(Site site, String text, List<String> fields, String name) {
    boolean optional = site.record().names(Type::optional).containsAll(fields);
    Type nested = Type.EMPTY.with(name, site.record().only(fields).optionalIf(optional));
    return site.step(
        text,
        site.record().spliced(fields.get(0), nested).without(fields),
        (record, scope) ->
            record.with(
                name,
                fields.stream().allMatch(field -> record.get(field) == null) ? null : record));
  }

  private Step nestInto() {
    Type row = place.row();
    String target = dice().pick(row.names(type -> type.kind() == Kind.RECORD && !type.optional()));
    List<String> fields = dice().some(row.without(List.of(target)).names(), 2);
    return Step.mapping(
        "nest " + Term.commas(fields) + " under " + target,
        row.with(target, row.get(target).plus(row.only(fields))).without(fields),
        (value, outer) -> value.with(target, value.with((Struct) value.get(target))));
  }

  /** Gives some fields a common prefix, and has {@code renest} find it. */
  private Step renest() {
    Type row = place.row();
    Site site = new Site(row, List.of(), row, place.scope());
    List<String> chosen =
        dice().some(row.names().stream().filter(name -> name.matches("[a-z0-9]+")).toList(), 3);
    List<String> fields = row.names().stream().filter(chosen::contains).toList();
    String prefix = dice().name("p") + "x";
    boolean camel = dice().oneIn(3);
    String renames =
        renaming(site, fields, old -> prefix + (camel ? capitalized(old) : "_" + old)).text();
    return nesting(
        site,
        renames
            + "\nrenest "
            + prefix
            + (camel || dice().oneIn(2) ? "" : "_* by '_'")
            + "\ncheck %1$s == %1$s else 'unequal'".formatted(prefix),
        fields,
        prefix);
  }

  private Step unnest() {
    Site site = Site.any(place);
    String name = dice().pick(site.record().names(type -> type.kind() == Kind.RECORD));
    Type nested = site.record().get(name);
    boolean flatten = dice().oneIn(2) && nested.names(type -> type.kind() == Kind.RECORD).isEmpty();
    Map<String, String> names = new LinkedHashMap<>();
    Type raised = Type.EMPTY;
    for (String field : nested.names()) {
      names.put(field, flatten ? name + capitalized(field) : field);
      raised = raised.plus(names.get(field), nested.get(List.of(field)));
    }
    return site.step(
        (flatten ? "flatten " : "unnest ") + site.prefix() + name,
        site.record().spliced(name, raised),
        (record, scope) ->
            names.entrySet().stream()
                .map(
                    each ->
                        Struct.EMPTY.with(
                            each.getValue(), record.get(List.of(name, each.getKey()))))
                .reduce(record, Struct::with));
  }

  private static String capitalized(String name) {
    return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
  }
}
