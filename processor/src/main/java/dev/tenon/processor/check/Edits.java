package dev.tenon.processor.check;

import dev.tenon.processor.model.Sequences;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.syntax.FieldPath;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Changes what lies at a path in a row, through optional records and lists. */
public final class Edits {
  private Edits() {}

  /** A record that a path has reached. */
  public record Place(
      Expr struct, FieldPath path, Scope scope, Lets lets, Consumer<FieldPath> rowReads) {
    public List<Member> members() {
      return Member.of(struct);
    }

    /** The path of one of its fields, as problems name it. */
    public String pathOf(String field) {
      return path.isEmpty() ? field : path + "." + field;
    }

    /** The index of a field that must be there. */
    public int indexOf(Name name) {
      Struct type = (Struct) struct.type();
      int index = type.names().indexOf(name.text());
      if (index < 0) {
        throw MissingField.in(scope, scope.row() == struct ? List.of() : path.texts(), type, name);
      }
      return index;
    }
  }

  /** Replaces the fields of every record at a path. */
  public static void edit(Pipeline rows, FieldPath path, Function<Place, List<Member>> change) {
    edit(rows, rows.scope(), path, change);
  }

  /** The same, with expressions checked in a scope of the caller's. */
  public static void edit(
      Pipeline rows, Scope scope, FieldPath path, Function<Place, List<Member>> change) {
    Struct unused = Paths.struct(rows.scope(), path);
    rows.setRow(
        descend(
            new Place(
                rows.row(), new FieldPath(List.of()), scope, rows.operations(), scope.reads()),
            path,
            change));
  }

  private static Expr descend(Place place, FieldPath rest, Function<Place, List<Member>> change) {
    if (rest.isEmpty()) {
      return Member.shape(change.apply(place));
    }
    Name next = rest.names().get(0);
    List<Member> members = place.members();
    int index = place.indexOf(next);
    Expr changed =
        enter(
            place, next, members.get(index).value(), inner -> descend(inner, rest.skip(1), change));
    members.set(index, members.get(index).with(changed));
    return Member.shape(members);
  }

  /** Changes the records that a field holds, leaving its optionals and lists as they are. */
  public static Expr enter(Place parent, Name name, Expr value, Function<Place, Expr> change) {
    return enter(
        new Place(
            value, parent.path().child(name), parent.scope(), parent.lets(), parent.rowReads()),
        change);
  }

  private static Expr enter(Place place, Function<Place, Expr> change) {
    Expr value = place.struct();
    Context context = place.scope().context();
    if (value.type().isOptional()) {
      Expr present = Exprs.present(value);
      Scope scope = place.scope().assuming(List.of(place.path().toString()));
      return Exprs.when(
          present,
          enter(
              new Place(
                  Exprs.force(value),
                  place.path(),
                  scope,
                  place.lets().guardedBy(present),
                  place.rowReads()),
              change));
    }
    if (!Sequences.is(value.type())) {
      return change.apply(place);
    }
    Pipeline elements = Pipeline.over(context, value, place.scope());
    Expr element = elements.row();
    Scope scope =
        element.type().required() instanceof Struct
            ? Scope.of(context, Exprs.force(element), History.NONE, place.scope())
                .withReads(
                    read -> place.rowReads().accept(new FieldPath(concat(place.path(), read))))
            : place.scope();
    elements.setRow(
        enter(
            new Place(element, place.path(), scope, elements.operations(), place.rowReads()),
            change));
    Expr list = elements.finish(place.lets(), place.path().toString(), true);
    return Sequences.isSet(value.type())
        ? place.lets().let(place.path().toString(), Exprs.toSet(list))
        : list;
  }

  private static List<Name> concat(FieldPath first, FieldPath second) {
    return Stream.concat(first.names().stream(), second.names().stream()).toList();
  }

  /** Runs something on every record at a path, as if it were the row. */
  public static void inside(Pipeline rows, FieldPath path, Consumer<Pipeline> change) {
    edit(
        rows,
        path,
        place -> {
          Pipeline inner = Pipeline.of(rows.context(), place.struct(), null);
          change.accept(inner);
          return Member.of(inner.finish(place.lets(), path.toString(), false));
        });
  }

  /** Things grouped by the first name of their paths, in order. */
  public static <T> Collection<List<T>> byFirstName(List<T> things, Function<T, FieldPath> path) {
    return things.stream()
        .collect(
            Collectors.groupingBy(
                thing -> path.apply(thing).texts().get(0), LinkedHashMap::new, Collectors.toList()))
        .values();
  }

  /** Edits several fields with one pass over each record that holds any of them. */
  public static void editEach(
      Pipeline rows, List<FieldPath> paths, BiFunction<Place, List<Name>, List<Member>> change) {
    Scope before = rows.scope();
    Map<List<String>, List<FieldPath>> byParent =
        paths.stream()
            .collect(
                Collectors.groupingBy(
                    path -> path.parent().texts(), LinkedHashMap::new, Collectors.toList()));
    // Deepest first, so that no edit takes away the way to another.
    byParent.values().stream()
        .sorted(Comparator.comparingInt(siblings -> -siblings.get(0).names().size()))
        .forEach(
            siblings ->
                edit(
                    rows,
                    before,
                    siblings.get(0).parent(),
                    place -> change.apply(place, siblings.stream().map(FieldPath::last).toList())));
  }

  /** Takes fields away, and with them any nested record that has no field left. */
  public static void remove(Pipeline rows, List<FieldPath> paths) {
    List<FieldPath> outermost =
        paths.stream()
            .filter(path -> paths.stream().noneMatch(other -> path.parent().startsWith(other)))
            .toList();
    editEach(
        rows,
        outermost,
        (place, names) -> {
          Set<String> gone = names.stream().map(Name::text).collect(Collectors.toSet());
          return place.members().stream().filter(member -> !gone.contains(member.name())).toList();
        });
    List<FieldPath> emptied =
        outermost.stream()
            .map(FieldPath::parent)
            .filter(
                parent ->
                    !parent.isEmpty() && Paths.struct(rows.scope(), parent).fields().isEmpty())
            .toList();
    if (!emptied.isEmpty()) {
      emptied.forEach(path -> rows.context().usage().use(Paths.field(rows.scope(), path).origin()));
      remove(rows, emptied);
    }
  }
}
